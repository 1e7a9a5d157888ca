//! What a sanitizer said. Some let the program carry on, so even a run that passes may have that.

use super::clues::{complaint_name, is_numbered_frame, is_own_frame, may_be_sanitizers};
use super::{excerpt::excerpt, plain_line, MOST_LINES};

/// One complaint, with its stack if it has one.
pub struct Complaint {
    pub excerpt: String,
    /// These two are the same in any run with the same fault. Values and addresses may change.
    name: String,
    own_place: Option<String>,
}

impl Complaint {
    pub fn first_in(errors: &[u8]) -> Option<Self> {
        let errors = String::from_utf8_lossy(errors);
        let mut lines = errors.lines();
        let mut suspects = lines.by_ref().filter(|line| may_be_sanitizers(line)).map(plain_line);
        let (name, first) = suspects.find_map(|line| Some((complaint_name(&line)?, line)))?;

        // One line of detail may stand between the complaint and its stack.
        let mut rest = lines.map(plain_line).peekable();
        rest.next_if(|line| !is_numbered_frame(line));
        let frames = rest.take_while(|line| is_numbered_frame(line));
        let text = frames.fold(first.into_owned(), |text, frame| text + "\n" + &frame);

        let own_frames = text.lines().skip(1).filter(|frame| is_own_frame(frame));
        let mut words = own_frames.flat_map(str::split_whitespace);
        let own_place = words.find(|word| is_own_frame(word)).map(String::from);
        Some(Self { excerpt: excerpt(&text, MOST_LINES / 2), name, own_place })
    }

    pub fn is_same_fault(&self, other: &Self) -> bool {
        self.name == other.name && self.own_place == other.own_place
    }
}
