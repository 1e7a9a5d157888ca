//! Says in words why an input is invalid.

use std::ops::RangeInclusive;

use super::task::State;
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::io::PIECE;
use crate::tuned::pigeon_swap::PigeonSwap;
use crate::tuned::solve::{index, SIZES};

pub const LEFTOVER: &str = "data left over after the last operation";

/// A problem that can say why it refused an operation.
pub trait Explain {
    /// Given a whole operation of a known type, which operand (1 or 2) is invalid, and why.
    fn explain(&self, operation: &[u32]) -> (usize, String);
}

/// Which number of an operation is invalid, counting its type as 0, and why.
pub fn refusal(state: &dyn State, operation: &[u32]) -> (usize, String) {
    match operation[0] {
        1..=3 => state.explain(operation),
        kind => (0, bad_type(kind)),
    }
}

pub fn bad_type(kind: u32) -> String {
    format!("found operation type {kind}, expected 1, 2 or 3")
}

pub fn bad_header(found: &str, what: &str, allowed: &RangeInclusive<u32>) -> String {
    let (min, max) = (allowed.start(), allowed.end());
    format!("found {found}, expected the number of {what}, from {min} to {max}")
}

/// `index` is the token's place in its operation.
pub fn bad_token(token: &[u8], index: usize) -> String {
    match index {
        0 => format!("found {}, expected an operation type: 1, 2 or 3", quoted(token)),
        _ => format!("found {}, expected a whole number from 1 to {}", quoted(token), SIZES.end()),
    }
}

pub fn early_end(found: usize, promised: usize) -> String {
    format!("the input ends early: found {found} of the {promised} operations promised")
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

impl Explain for PigeonSwap {
    fn explain(&self, operation: &[u32]) -> (usize, String) {
        let size = match self {
            Self::Narrow(table) => table.len,
            Self::Wide(table) => table.len,
        };
        let operand = if index(operation[1]) >= size { 1 } else { 2 };
        let name = if operand == 1 && operation[0] != 2 { "pigeon" } else { "nest" };
        let found = operation[operand];
        (operand, format!("{name} {found} is out of range (expected 1 to {size})"))
    }
}

impl<S: Storage> Explain for Collection<S> {
    fn explain(&self, operation: &[u32]) -> (usize, String) {
        let (kind, i, j) = (operation[0], operation[1], operation[2]);
        let len = self.playlists.get(index(i)).map_or(0, |&playlist| S::len(playlist));
        if len == 0 {
            return (1, self.missing(i));
        }
        let reason = match kind {
            1 => format!("position {j} is out of range for playlist {i} (expected 1 to {len})"),
            2 if i == j => {
                format!("cannot merge playlist {i} with itself (expected another playlist)")
            }
            2 => self.missing(j),
            _ => {
                let expected = match len {
                    1 => "a playlist of two records or more".into(),
                    _ => format!("1 to {}", len - 1),
                };
                format!(
                    "splitting playlist {i} after {j} leaves one side empty (expected {expected})"
                )
            }
        };
        (2, reason)
    }
}

impl<S: Storage> Collection<S> {
    fn missing(&self, tag: u32) -> String {
        if self.spare_tags.contains(&tag) {
            return format!("playlist {tag} does not exist (its tag is on the stack)");
        }
        format!("playlist {tag} is out of range (expected 1 to {})", self.playlists.len())
    }
}
