//! What the program wrote besides its answers, made fit to show.

mod clues;
mod complaint;
mod excerpt;

use std::borrow::Cow;

pub use self::complaint::Complaint;
use self::{clues::is_alarm, excerpt::excerpt};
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

fn plain_line(line: &str) -> Cow<'_, str> {
    if !line.contains(char::is_control) {
        return line.into();
    }
    let spaced = line.replace(['\t', '\r'], " ");
    strip_ansi_escapes::strip_str(spaced).replace(char::is_control, "").into()
}
