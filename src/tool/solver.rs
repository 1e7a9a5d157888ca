//! One way to drive any of the three tuned solutions.

use crate::problem::referee::Ruling;
use crate::problem::{collection, operation::Operation, pigeon_swap, MergeRule, Problem};
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::solve::{index, Progress, Solution};
use crate::tuned::{appended::Appended, cpu::Cpu, pigeon_swap::PigeonSwap, sorted::Sorted};

/// A tuned solution at work.
pub enum Solver {
    PigeonSwap { nests: PigeonSwap, size: u32 },
    Sorted(Collection<Sorted>),
    Appended(Collection<Appended>),
}

impl Solver {
    /// The state at the start, with room for `count` moves, swaps, merges and splits.
    pub fn new(problem: Problem, size: u32, count: usize, cpu: Cpu) -> Self {
        use MergeRule::{Appended, Sorted};
        match problem {
            Problem::PigeonSwap => {
                Self::PigeonSwap { nests: Solution::new(size, count, cpu), size }
            }
            Problem::Collection(Sorted) => Self::Sorted(Solution::new(size, count, cpu)),
            Problem::Collection(Appended) => Self::Appended(Solution::new(size, count, cpu)),
        }
    }

    /// As [`Solution::apply`].
    pub fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress {
        match self {
            Self::PigeonSwap { nests, .. } => nests.apply(numbers, limit, answers),
            Self::Sorted(playlists) => playlists.apply(numbers, limit, answers),
            Self::Appended(playlists) => playlists.apply(numbers, limit, answers),
        }
    }

    /// Applies one operation that is known to be valid, and returns its answer if it has one.
    pub fn answer(&mut self, operation: Operation) -> Option<u32> {
        let mut answer = [0];
        let numbers: Vec<u32> = operation.numbers().collect();
        let progress = self.apply(&numbers, 1, &mut answer);
        debug_assert_eq!(progress.operations, 1, "{operation:?} is valid");
        (progress.answers == 1).then_some(answer[0])
    }

    /// What the problem's rules say of doing this operation next.
    pub fn check(&self, operation: Operation) -> Ruling {
        fn check_among<S: Storage>(playlists: &[S::Playlist], operation: Operation) -> Ruling {
            let len = |tag: u32| S::len(playlists[index(tag)]);
            collection::check(operation, playlists.len() as u32, len)
        }
        match self {
            Self::PigeonSwap { size, .. } => pigeon_swap::check(operation, *size),
            Self::Sorted(state) => check_among::<Sorted>(&state.playlists, operation),
            Self::Appended(state) => check_among::<Appended>(&state.playlists, operation),
        }
    }
}
