//! What the program wrote besides its answers, made fit to show.

mod clues;
mod escapes;
mod excerpt;

use self::{
    clues::{complaint_name, is_alarm, is_numbered_frame, may_be_sanitizers},
    escapes::plain_line,
    excerpt::excerpt,
};
use super::supervisor::Run;

/// How many lines are shown of the two streams together.
const MOST_LINES: usize = 16;

/// What the program wrote besides its answers.
pub struct Evidence {
    errors: String,
    /// The lines of standard output that have words. Some runtimes complain there.
    remarks: String,
}

impl Evidence {
    pub fn of(run: &Run) -> Self {
        let output = plain(&run.output);
        let remarks =
            output.split_inclusive('\n').filter(|line| line.contains(char::is_alphabetic));
        Self { errors: plain(&run.errors), remarks: remarks.collect() }
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.errors.contains(words) || self.remarks.contains(words)
    }

    /// Whether the program seems to have named a fault itself.
    pub fn has_alarm(&self) -> bool {
        is_alarm(&self.errors) || is_alarm(&self.remarks)
    }

    /// An excerpt of each stream that has anything, in whole lines. Each may have half of the
    /// room, and whatever the other does not need.
    pub fn text(&self) -> String {
        let mut shown = String::new();
        for (name, text, other) in
            [("error", &self.errors, &self.remarks), ("output", &self.remarks, &self.errors)]
        {
            if !text.is_empty() {
                let room = MOST_LINES - other.lines().take(MOST_LINES / 2).count();
                shown += &format!("From its standard {name}:\n{}", excerpt(text, room));
            }
        }
        shown
    }
}

/// The first complaint of a sanitizer, with its stack if it has one, as an excerpt.
/// Some sanitizers let the program carry on, so even a run that passes may have one.
pub fn sanitizer_complaint(run: &Run) -> Option<String> {
    let errors = String::from_utf8_lossy(&run.errors);
    let mut lines = errors.lines();
    let suspects = lines.by_ref().filter(|line| may_be_sanitizers(line));
    let first = suspects.map(plain_line).find(|line| complaint_name(line).is_some())?;

    // One line of detail may stand between the complaint and its stack.
    let mut rest = lines.map(plain_line).peekable();
    rest.next_if(|line| !is_numbered_frame(line));
    let frames = rest.take_while(|line| is_numbered_frame(line));
    let text = frames.fold(first.into_owned(), |text, frame| text + "\n" + &frame);
    Some(excerpt(&text, MOST_LINES / 2))
}

/// The text without blank lines, control characters and escape sequences, such as those for colours.
/// It goes line by line, so that a sequence with no end cannot swallow all that follows.
fn plain(bytes: &[u8]) -> String {
    let mut text = String::new();
    for line in String::from_utf8_lossy(bytes).lines().map(plain_line) {
        if !line.trim().is_empty() {
            text += line.trim_end();
            text.push('\n');
        }
    }
    text
}
