//! Shrinks a failing case: tries one small change after another, and keeps each that leaves the
//! case simpler, legal and still failing.

mod edits;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::Case;

/// With up to this many operations, changes are also tried in combination.
const FEW: usize = 16;

/// `fails` runs the program on a legal case, and an error from it ends the search. The last case
/// that it finds failing is the simplest. The first try keeps only the first `needed` operations.
pub fn shrink<E>(
    best: Case,
    needed: usize,
    fails: impl FnMut(&Case) -> Result<bool, E>,
) -> Result<(), E> {
    let mut search = Search { best, fails, tried: HashSet::new(), hasher: RandomState::new() };
    search.offer(search.best.retain_as_written(|at| at < needed))?;
    search.run()
}

impl Case {
    /// Fewer operations count most, then a lower size, and then lower numbers.
    fn is_simpler_than(&self, other: &Self) -> bool {
        (self.operations.len(), self.size, &self.operations)
            < (other.operations.len(), other.size, &other.operations)
    }
}

struct Search<F> {
    best: Case,
    fails: F,
    /// Hashes of the cases that were run, so that none is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<E, F: FnMut(&Case) -> Result<bool, E>> Search<F> {
    fn run(&mut self) -> Result<(), E> {
        loop {
            let before = self.best.clone();
            self.drop_stretches()?;
            self.lower_size()?;
            self.drop_in_combination()?;
            self.lower_numbers()?;
            if self.best == before {
                return Ok(());
            }
        }
    }

    /// Makes the case the best one, if it is simpler, legal and fails.
    fn offer(&mut self, case: Case) -> Result<bool, E> {
        let is_worth_running = case.is_simpler_than(&self.best)
            && case.is_legal()
            && self.tried.insert(self.hasher.hash_one(&case));
        let is_better = is_worth_running && (self.fails)(&case)?;
        if is_better {
            self.best = case;
        }
        Ok(is_better)
    }

    /// Drops every query but the last, and then halves, quarters and so on, working backwards.
    fn drop_stretches(&mut self) -> Result<(), E> {
        let case = &self.best;
        let last = self.best.operations.len() - 1;
        self.offer(case.retain(|at| at == last || !case.operations[at].is_query()))?;

        let mut stretch = self.best.operations.len();
        while stretch > 1 {
            stretch = stretch.min(self.best.operations.len()).div_ceil(2);
            for start in (0..self.best.operations.len()).step_by(stretch).rev() {
                // The last operation is usually the query that shows the fault, so it stays.
                let last = self.best.operations.len() - 1;
                let is_kept = |at: usize| !(start..start + stretch).contains(&at);
                self.offer(self.best.retain(|at| is_kept(at) || (at == last && stretch > 1)))?;
            }
        }
        Ok(())
    }

    /// Drops two operations at once, or drops one and asks another question at the end.
    fn drop_in_combination(&mut self) -> Result<(), E> {
        let len = self.best.operations.len();
        if len > FEW {
            return Ok(());
        }
        for first in (0..len).rev() {
            for second in first..len {
                let is_kept = |at: usize| at != first && at != second;
                self.offer(self.best.retain(is_kept))?;
                self.offer(self.best.retain_as_written(is_kept))?;
            }
            for case in self.best.retain(|at| at != first).other_last_queries() {
                self.offer(case)?;
            }
        }
        Ok(())
    }

    /// Lowers the size, and with it only those names that no longer fit. They keep their order.
    fn lower_size(&mut self) -> Result<(), E> {
        let case = self.best.clone();
        let names = self.best.names();
        let higher = |name: u32| (names.len() - names.partition_point(|&n| n <= name)) as u32;
        self.lower(names.len() as u32, case.size, |size| {
            case.rename(size, |name| name.min(size - higher(name)))
        })
    }

    /// Lowers each name wherever it stands, and then each operand alone.
    fn lower_numbers(&mut self) -> Result<(), E> {
        for old in self.best.names() {
            let case = self.best.clone();
            let replace = |new: u32| case.rename(case.size, |n| if n == old { new } else { n });
            self.lower(1, old, replace)?;
            let case = self.best.clone();
            self.lower(1, old, |new| {
                case.rename(case.size, |n| if n == old || n == new { old + new - n } else { n })
            })?;
        }
        for at in 0..self.best.operations.len() {
            let numbers: Vec<u32> = self.best.operations[at].numbers().collect();
            for (operand, old) in numbers.into_iter().enumerate().skip(1) {
                let case = self.best.clone();
                self.lower(1, old, |new| case.with_operand(at, operand, new))?;
            }
        }
        Ok(())
    }

    /// Looks for the least number in `low..high` that `change` makes a better case of. It tries
    /// the first few in turn, and bisects the rest.
    fn lower(
        &mut self,
        mut low: u32,
        mut high: u32,
        change: impl Fn(u32) -> Case,
    ) -> Result<(), E> {
        let first_few = low + 4;
        while low < high {
            let number = if low < first_few { low } else { (low + high) / 2 };
            if self.offer(change(number))? {
                high = number;
            } else {
                low = number + 1;
            }
        }
        Ok(())
    }
}
