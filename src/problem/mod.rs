//! What the statements say: the two problems, their limits, their operations, and what is legal.
//!
//! The tuned code and the tests' naive models keep their own checks. The first must stand alone in
//! a judge, and the second would prove nothing if they shared these.

pub mod collection;
pub mod operation;
pub mod pigeon_swap;
pub mod referee;

use std::ops::RangeInclusive;

use self::operation::Operation;
use self::referee::{Referee, Refusal};

/// What there is to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// AtCoder ABC395 D.
    PigeonSwap,
    /// Kattis "Collection". The same inputs are legal under both merge rules.
    Collection(MergeRule),
}

/// The order of a merged playlist, which Collection's statement leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MergeRule {
    /// By record number.
    Sorted,
    /// The records of playlist j follow those of playlist i.
    Appended,
}

/// A problem's names and limits. An input opens with a *size* and a *count* of operations.
pub struct Facts {
    pub binary: &'static str,
    /// What the size counts.
    pub items: &'static str,
    pub sizes: RangeInclusive<u32>,
    pub counts: RangeInclusive<u32>,
    /// How many numbers make an operation of type 1, 2 and 3, with the type itself.
    pub lengths: [usize; 3],
}

impl Problem {
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::PigeonSwap => &Facts {
                binary: "pigeon_swap",
                items: "pigeons",
                sizes: 1..=1_000_000,
                counts: 1..=300_000,
                lengths: [3, 3, 2],
            },
            Self::Collection(_) => &Facts {
                binary: "collection",
                items: "records",
                sizes: 2..=100_000,
                counts: 2..=1_000_000,
                lengths: [3, 3, 3],
            },
        }
    }

    /// The largest size and count that the judge may send.
    pub fn largest(self) -> (u32, u32) {
        (*self.facts().sizes.end(), *self.facts().counts.end())
    }

    /// The operation that these numbers begin with, or `None` if it needs more of them.
    pub fn operation(self, numbers: &[u32]) -> Result<Option<Operation>, Refusal> {
        Ok(Some(match (self, numbers) {
            (Self::PigeonSwap, &[1, pigeon, nest, ..]) => Operation::Move { pigeon, nest },
            (Self::PigeonSwap, &[2, a, b, ..]) => Operation::Swap { a, b },
            (Self::PigeonSwap, &[3, pigeon, ..]) => Operation::Report { pigeon },
            (Self::Collection(_), &[1, tag, position, ..]) => Operation::LookUp { tag, position },
            (Self::Collection(_), &[2, into, from, ..]) => Operation::Merge { into, from },
            (Self::Collection(_), &[3, tag, kept, ..]) => Operation::Split { tag, kept },
            (_, [] | [1..=3, ..]) => return Ok(None),
            (_, &[kind, ..]) => return Err(Refusal::UnknownType(kind)),
        }))
    }

    /// A referee for one input of this size.
    pub fn referee(self, size: u32) -> Box<dyn Referee> {
        match self {
            Self::PigeonSwap => Box::new(pigeon_swap::NestReferee::new(size)),
            Self::Collection(_) => Box::new(collection::PlaylistReferee::new(size)),
        }
    }
}
