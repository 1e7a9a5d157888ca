//! What a referee does, why it may refuse, and how that is put into words.

use std::fmt;

use super::operation::Operation;

pub type Ruling = Result<(), Refusal>;

/// Follows one input, and says whether the judge could send it.
pub trait Referee {
    /// Takes the next operation. Panics if it belongs to the other problem.
    fn accept(&mut self, operation: Operation) -> Ruling;

    /// Whether the input may end here.
    fn finish(&self) -> Ruling {
        Ok(())
    }
}

/// Why an operation is not legal. An `operand` is 1 for the first and 2 for the second.
#[derive(Debug)]
pub enum Refusal {
    UnknownType(u32),
    OutOfRange { operand: usize, noun: &'static str, found: u32, size: u32 },
    SpareTag { operand: usize, tag: u32 },
    NoSuchPosition { tag: u32, position: u32, len: u32 },
    SelfMerge { tag: u32 },
    EmptySide { tag: u32, kept: u32, len: u32 },
    UnorderedSwap { a: u32, b: u32 },
    NoReport,
}

impl Refusal {
    /// Refuses a pigeon, nest or playlist that is not from 1 to `size`.
    pub fn check_range(operand: usize, noun: &'static str, found: u32, size: u32) -> Ruling {
        if !(1..=size).contains(&found) {
            return Err(Self::OutOfRange { operand, noun, found, size });
        }
        Ok(())
    }

    /// Which number of the operation is at fault, counting its type as 0.
    pub fn place(&self) -> usize {
        match *self {
            Self::UnknownType(_) | Self::NoReport => 0,
            Self::OutOfRange { operand, .. } | Self::SpareTag { operand, .. } => operand,
            _ => 2,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownType(kind) => write!(f, "found operation type {kind}, expected 1, 2 or 3"),
            Self::OutOfRange { noun, found, size, .. } => {
                write!(f, "{noun} {found} is out of range (expected 1 to {size})")
            }
            Self::SpareTag { tag, .. } => {
                write!(f, "playlist {tag} does not exist (its tag is on the stack)")
            }
            Self::NoSuchPosition { tag, position, len } => write!(
                f,
                "position {position} is out of range for playlist {tag} (expected 1 to {len})"
            ),
            Self::SelfMerge { tag } => {
                write!(f, "cannot merge playlist {tag} with itself (expected another playlist)")
            }
            Self::EmptySide { tag, kept, len } => {
                write!(f, "splitting playlist {tag} after {kept} leaves one side empty ")?;
                match len {
                    1 => write!(f, "(expected a playlist of two records or more)"),
                    _ => write!(f, "(expected 1 to {})", len - 1),
                }
            }
            Self::UnorderedSwap { a, b } => {
                write!(f, "a swap needs a < b, and this one has a = {a} and b = {b}")
            }
            Self::NoReport => {
                write!(f, "the input ends without a report (expected at least one of type 3)")
            }
        }
    }
}
