//! Says in words what is wrong with an input's text. `problem` does the same for its operations.

use std::ops::RangeInclusive;

use crate::problem::Problem;
use crate::tuned::io::PIECE;

pub const LEFTOVER: &str = "data left over after the last operation";

pub fn bad_header(found: &str, what: &str, allowed: &RangeInclusive<u32>) -> String {
    let (min, max) = (allowed.start(), allowed.end());
    format!("found {found}, expected the number of {what}, from {min} to {max}")
}

/// `before` is the numbers before the token in its operation.
pub fn bad_token(token: &[u8], before: &[u32], problem: Problem, size: u32) -> String {
    let one_of = |noun: &str| format!("a {noun}: a whole number from 1 to {size}");
    let expected = match (problem, before) {
        (_, []) => "an operation type: 1, 2 or 3".into(),
        (Problem::PigeonSwap, [1 | 3]) => one_of("pigeon"),
        (Problem::PigeonSwap, _) => one_of("nest"),
        (Problem::Collection(_), [1 | 3, tag]) => format!("a position in playlist {tag}"),
        (Problem::Collection(_), _) => one_of("playlist"),
    };
    format!("found {}, expected {expected}", quoted(token))
}

/// What to say in place of any other complaint about a token, if it could not be decoded.
pub fn not_text(token: &[u8]) -> Option<String> {
    let advice = "found a byte that is not valid text; save the file as UTF-8";
    String::from_utf8_lossy(token).contains(char::REPLACEMENT_CHARACTER).then(|| advice.into())
}

pub fn early_end(found: usize, promised: usize) -> String {
    let operations = if promised == 1 { "operation" } else { "operations" };
    format!("the input ends early: found {found} of the {promised} {operations} promised")
}

/// The start of a token, with control characters escaped.
pub fn quoted(token: &[u8]) -> String {
    const SHOWN: usize = 24;
    let text = String::from_utf8_lossy(token);
    let start: String = text.chars().take(SHOWN).collect();
    let cut = if start.len() < text.len() { "..." } else { "" };
    let note = if token.len() >= PIECE { " (too long)" } else { "" };
    format!("{:?}{note}", start + cut)
}

pub fn header_miscount(numbers: usize) -> String {
    format!("the header takes two numbers, and it has {}", in_words(numbers))
}

/// `length` and `numbers` both count the type.
pub fn operation_miscount(kind: u32, length: usize, numbers: usize) -> String {
    let takes = if length == 2 { "one operand" } else { "two operands" };
    format!("type {kind} takes {takes}, and it has {}", in_words(numbers - 1))
}

fn in_words(count: usize) -> String {
    let words = ["none", "one", "two", "three", "four", "five"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}
