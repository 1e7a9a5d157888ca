//! Shrinks a failing case: tries one small change after another, and keeps each that leaves the
//! case simpler, legal and still failing.
//!
//! What costs time is running the program, so every pass tries to learn much from few runs.
//! `dropping` removes operations, and `lowering` makes the numbers smaller.

mod dropping;
mod edits;
mod lowering;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use self::dropping::Outlook;
use super::Case;

/// Even if the first case is shorter, a run may have this many operations.
const ROOM_FOR_QUERIES: usize = 1000;

/// How a run of the program went.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    /// It did not show the fault.
    Sound,
    /// It gave a wrong answer to the operation with this index.
    WrongAt(usize),
    /// It showed a fault that belongs to no one operation, such as a crash.
    Failed,
}

/// `trial` says how the program failed on `first`. `run` runs it on a legal case, and an error from
/// that ends the search.
///
/// No case is returned. The caller's `run` sees each one, and should keep the simplest that fails,
/// by [`Case::is_simpler_than`]. That way the caller still has it after an error.
pub fn shrink<E>(
    first: Case,
    trial: Trial,
    run: impl FnMut(&Case) -> Result<Trial, E>,
) -> Result<(), E> {
    let most_operations = first.operations.len().max(ROOM_FOR_QUERIES);
    let mut shrinker = Shrinker {
        best: first,
        most_operations,
        run,
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    if let Trial::WrongAt(wrong) = trial {
        shrinker.offer(&shrinker.best.retain_as_written(|at| at <= wrong))?;
    }
    while shrinker.take_a_round()? {}
    Ok(())
}

impl Case {
    /// Fewer operations count most, then a lower size, and then lower numbers.
    pub(crate) fn is_simpler_than(&self, other: &Self) -> bool {
        (self.operations.len(), self.size, &self.operations)
            < (other.operations.len(), other.size, &other.operations)
    }
}

struct Shrinker<F> {
    best: Case,
    /// No run is given more. So the program needs no more time and memory than it has had.
    most_operations: usize,
    run: F,
    /// Hashes of the cases that were run, so that none is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<E, F: FnMut(&Case) -> Result<Trial, E>> Shrinker<F> {
    /// Makes each pass once, and says whether another round is worth its runs.
    fn take_a_round(&mut self) -> Result<bool, E> {
        let before = self.best.clone();
        if self.drop_stretches()? == Outlook::Hopeless {
            // The fault may need so many operations only because the size is large.
            return self.fold_size();
        }
        self.lower_size()?;
        self.drop_pairs()?;
        self.lower_numbers()?;
        Ok(self.best != before)
    }

    /// Runs the case if it is simpler than the best one. True if it has taken that one's place.
    fn offer(&mut self, case: &Case) -> Result<bool, E> {
        Ok(case.is_simpler_than(&self.best) && self.try_out(case)? != Trial::Sound)
    }

    /// Runs the case if it is legal and new, and makes it the best one if it is simpler and fails.
    fn try_out(&mut self, case: &Case) -> Result<Trial, E> {
        if !case.is_legal() || !self.tried.insert(self.hasher.hash_one(case)) {
            return Ok(Trial::Sound);
        }
        let trial = (self.run)(case)?;
        if trial != Trial::Sound && case.is_simpler_than(&self.best) {
            self.best = case.clone();
        }
        Ok(trial)
    }
}
