//! One whole input.

use std::fmt;

use crate::problem::{operation::Operation, Problem};

/// It displays as the judge would send it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) problem: Problem,
    pub(crate) size: u32,
    pub(crate) operations: Vec<Operation>,
}

/// The most operations, and pigeons or records, that a person can still follow.
pub(super) const READABLE: u32 = 300;

impl Case {
    /// Whether it is short enough to print.
    pub(crate) fn is_short(&self) -> bool {
        self.operations.len() <= READABLE as usize
    }

    /// Whether its size is low too, so that even a brute force answers it at once.
    pub(crate) fn is_small(&self) -> bool {
        self.is_short() && self.size <= READABLE
    }

    /// Whether the judge could send it.
    pub(crate) fn is_legal(&self) -> bool {
        let facts = self.problem.facts();
        let mut referee = self.problem.referee(self.size);
        facts.sizes.contains(&self.size)
            && facts.counts.contains(&(self.operations.len() as u32))
            && self.operations.iter().all(|&operation| referee.accept(operation).is_ok())
            && referee.finish().is_ok()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size, self.operations.len())?;
        self.operations.iter().try_for_each(|operation| writeln!(f, "{operation}"))
    }
}
