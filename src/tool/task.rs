//! The three things that there are to solve, and one way to drive the tuned solution of any.

use super::explain::Explain;
use super::failure::Failure;
use super::memory;
use crate::cases::Statement;
use crate::tuned::solve::{Progress, Solution};
use crate::tuned::{appended::Appended, collection::Collection, sorted::Sorted};
use crate::tuned::{cpu::Cpu, pigeon_swap::PigeonSwap};

/// A problem, and for Collection its merge rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    PigeonSwap,
    Sorted,
    Appended,
}

impl Task {
    /// The name of the binary.
    pub fn binary(self) -> &'static str {
        match self {
            Self::PigeonSwap => "pigeon_swap",
            Self::Sorted | Self::Appended => "collection",
        }
    }

    pub fn statement(self) -> Statement {
        match self {
            Self::PigeonSwap => Statement::PigeonSwap,
            Self::Sorted | Self::Appended => Statement::Collection,
        }
    }

    /// What the header's first number counts.
    pub fn items(self) -> &'static str {
        match self {
            Self::PigeonSwap => "pigeons",
            Self::Sorted | Self::Appended => "records",
        }
    }

    /// How many numbers make an operation of each type.
    pub fn lengths(self) -> [usize; 3] {
        match self {
            Self::PigeonSwap => PigeonSwap::LENGTHS,
            Self::Sorted | Self::Appended => Collection::<Sorted>::LENGTHS,
        }
    }

    /// A solver with room for `count` merges and splits.
    pub fn start(self, size: u32, count: usize, cpu: Cpu) -> Result<Box<dyn State>, Failure> {
        memory::require(memory::tuned(self, size as usize, count))?;
        Ok(match self {
            Self::PigeonSwap => Box::new(PigeonSwap::new(size, count, cpu)),
            Self::Sorted => Box::new(Collection::<Sorted>::new(size, count, cpu)),
            Self::Appended => Box::new(Collection::<Appended>::new(size, count, cpu)),
        })
    }
}

/// A tuned solution at work.
pub trait State: Explain {
    /// As [`Solution::apply`].
    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress;

    /// Applies one operation that is known to be valid, and returns its answer if it has one.
    fn answer(&mut self, operation: &[u32]) -> Option<u32> {
        let mut answer = [0];
        let progress = self.apply(operation, 1, &mut answer);
        debug_assert_eq!(progress.operations, 1, "{operation:?} is valid");
        (progress.answers == 1).then_some(answer[0])
    }
}

impl<S: Solution + Explain> State for S {
    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        Solution::apply(self, numbers, limit, answers)
    }
}
