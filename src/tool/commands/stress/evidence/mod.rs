//! What the program wrote besides its answers, made fit to show.

mod clues;
mod excerpt;

use strip_ansi_escapes::strip_str;

use self::{clues::is_alarm, excerpt::excerpt};
use super::supervisor::Run;

/// How many lines are shown of one stream, and of each if both have something to show.
const MOST_LINES: usize = 14;
const MOST_LINES_EACH: usize = 8;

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

    /// An excerpt of each stream that has anything, in whole lines.
    pub fn text(&self) -> String {
        let mut streams = vec![("error", &self.errors), ("output", &self.remarks)];
        streams.retain(|(_, text)| !text.trim().is_empty());
        let most = if streams.len() == 1 { MOST_LINES } else { MOST_LINES_EACH };
        let mut shown = String::new();
        for (name, text) in streams {
            shown += &format!("From its standard {name}:\n{}", excerpt(text, most));
        }
        shown
    }
}

/// The text without escape sequences, such as those for colours, and without control characters.
/// It goes line by line, so that a sequence with no end cannot swallow all that follows.
fn plain(bytes: &[u8]) -> String {
    let mut text = String::new();
    for line in String::from_utf8_lossy(bytes).lines() {
        if line.contains(char::is_control) {
            text += &strip_str(line.replace(['\t', '\r'], " ")).replace(char::is_control, " ");
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}
