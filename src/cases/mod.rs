//! Inputs: what the statements allow, how to generate and shrink them, and naive models that say
//! what the answers should be. The tool, the tests, the benchmark and the fuzz targets share these.

pub(crate) mod ledger;
mod shapes;
pub(crate) mod shrink;

use std::fmt;
use std::ops::RangeInclusive;

pub use self::shapes::Shape;

/// A type and two operands. The second is 0 where the type has only one.
pub type Operation = [u32; 3];

/// A problem, as far as its inputs go. Collection has the same inputs under both merge rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    /// AtCoder ABC395 D.
    PigeonSwap,
    /// Kattis "Collection".
    Collection,
}

impl Statement {
    /// How many pigeons or records the judge may send.
    pub fn sizes(self) -> RangeInclusive<u32> {
        match self {
            Self::PigeonSwap => 1..=1_000_000,
            Self::Collection => 2..=100_000,
        }
    }

    /// How many operations the judge may send.
    pub fn counts(self) -> RangeInclusive<u32> {
        match self {
            Self::PigeonSwap => 1..=300_000,
            Self::Collection => 2..=1_000_000,
        }
    }

    /// The largest size and count.
    pub fn largest(self) -> (u32, u32) {
        (*self.sizes().end(), *self.counts().end())
    }

    /// The families of input. The first is `random`.
    pub fn shapes(self) -> &'static [Shape] {
        match self {
            Self::PigeonSwap => shapes::PIGEON_SWAP,
            Self::Collection => shapes::COLLECTION,
        }
    }

    /// Whether the operation prints an answer.
    pub(crate) fn is_query(self, operation: &Operation) -> bool {
        operation[0] == if self == Self::PigeonSwap { 3 } else { 1 }
    }
}

/// A whole input. It displays as the judge would send it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) statement: Statement,
    pub(crate) size: u32,
    pub(crate) operations: Vec<Operation>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size, self.operations.len())?;
        self.operations.iter().try_for_each(|operation| match operation {
            [kind, a, 0] => writeln!(f, "{kind} {a}"),
            [kind, a, b] => writeln!(f, "{kind} {a} {b}"),
        })
    }
}
