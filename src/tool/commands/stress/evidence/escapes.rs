//! Removes colours and the like from a line.
//!
//! A terminal takes almost any letter after an escape as a command. Here only the sequences that
//! programs really write are removed, so that a stray escape costs no letter of the text.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';
/// The letters that end a sequence for a colour, the cursor or erasing.
const COMMANDS: &str = "mABCDEFGHJKSTfhlsu";

/// The line without escape sequences and control characters.
pub fn plain_line(line: &str) -> Cow<'_, str> {
    if !line.contains(char::is_control) {
        return line.into();
    }
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(ESCAPE) {
        text += before;
        rest = after_sequence(after).unwrap_or(after);
    }
    text += rest;
    text.replace(['\t', '\r'], " ").replace(char::is_control, "").into()
}

/// Takes the text after an escape. If that begins with a sequence, returns what follows it.
fn after_sequence(text: &str) -> Option<&str> {
    if let Some(control) = text.strip_prefix('[') {
        let command = control.trim_start_matches(|c: char| c.is_ascii_digit() || ";:?".contains(c));
        return command.strip_prefix(|c: char| COMMANDS.contains(c));
    }
    if let Some(numbered) = text.strip_prefix(']') {
        // A title or a link runs up to a bell or to the next escape.
        let body = numbered.strip_prefix(|c: char| c.is_ascii_digit())?;
        return Some(body.trim_start_matches(|c: char| c != '\x07' && c != ESCAPE));
    }
    // These end a link, reset the character set, and save and restore the cursor.
    ["\\", "(B", "7", "8"].iter().find_map(|sequence| text.strip_prefix(sequence))
}
