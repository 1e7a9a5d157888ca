//! The passes that make numbers smaller.

use super::{Shrinker, Trial};
use crate::cases::Case;

impl<E, F: FnMut(&Case) -> Result<Trial, E>> Shrinker<F> {
    /// Lowers the size, and with it only those names that no longer fit. They keep their order.
    pub(super) fn lower_size(&mut self) -> Result<(), E> {
        let case = self.best.clone();
        let names = self.best.names();
        let higher = |name: u32| names.len() as u32 - rank(&names, name);
        self.lower(names.len() as u32, case.size, |size| {
            case.rename(size, |name| name.min(size - higher(name)))
        })
    }

    /// Lowers the size to under half, by making many names into one. True if that has worked.
    pub(super) fn fold_size(&mut self) -> Result<bool, E> {
        let case = self.best.clone();
        self.lower(2, case.size / 2, |size| {
            case.rename(size, |name| (name - 1) % size + 1).without_refused()
        })?;
        Ok(self.best.size < case.size)
    }

    /// Lowers the size and all the names together, which takes few runs however long the case is.
    pub(super) fn lower_quickly(&mut self) -> Result<(), E> {
        self.lower_size()?;
        self.fold_size()?;
        let names = self.best.names();
        self.offer(&self.best.rename(self.best.size, |name| rank(&names, name)))?;
        Ok(())
    }

    /// Lowers each name wherever it stands, and then each operand alone.
    pub(super) fn lower_numbers(&mut self) -> Result<(), E> {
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

    /// Looks for the least number in `low..high` that `change` makes a better case of. Most faults
    /// either need no large number or have theirs already. So it tries the first two and the last,
    /// and bisects only if the last is better.
    pub(super) fn lower(
        &mut self,
        mut low: u32,
        mut high: u32,
        change: impl Fn(u32) -> Case,
    ) -> Result<(), E> {
        let mut guesses = [low, low + 1, high.saturating_sub(1)].into_iter();
        while low < high {
            let number = guesses.next().unwrap_or((low + high) / 2);
            if self.offer(&change(number))? {
                high = number;
            } else {
                low = number + 1;
            }
        }
        Ok(())
    }
}

/// Where the name stands among the sorted names, counting from 1.
fn rank(names: &[u32], name: u32) -> u32 {
    names.partition_point(|&other| other <= name) as u32
}
