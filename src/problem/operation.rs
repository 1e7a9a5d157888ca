//! The lines of an input that follow its header.

use std::fmt;

/// Pigeon Swap's three operations, and Collection's three. Everything counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub enum Operation {
    Move { pigeon: u32, nest: u32 },
    Swap { a: u32, b: u32 },
    Report { pigeon: u32 },
    LookUp { tag: u32, position: u32 },
    Merge { into: u32, from: u32 },
    Split { tag: u32, kept: u32 },
}

impl Operation {
    /// Whether it prints an answer.
    pub fn is_query(self) -> bool {
        matches!(self, Self::Report { .. } | Self::LookUp { .. })
    }

    /// Its type and its operands, as an input has them.
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        let (kind, first, second) = self.parts();
        [kind, first].into_iter().chain(second)
    }

    fn parts(self) -> (u32, u32, Option<u32>) {
        match self {
            Self::Move { pigeon, nest } => (1, pigeon, Some(nest)),
            Self::Swap { a, b } => (2, a, Some(b)),
            Self::Report { pigeon } => (3, pigeon, None),
            Self::LookUp { tag, position } => (1, tag, Some(position)),
            Self::Merge { into, from } => (2, into, Some(from)),
            Self::Split { tag, kept } => (3, tag, Some(kept)),
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (kind, first, Some(second)) => write!(f, "{kind} {first} {second}"),
            (kind, first, None) => write!(f, "{kind} {first}"),
        }
    }
}
