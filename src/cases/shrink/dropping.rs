//! The passes that remove operations.

use fastrand::Rng;

use super::{Shrinker, Trial};
use crate::cases::case::{Case, READABLE};

/// With up to this many operations, more runs are spent on each.
const FEW: usize = 16;
/// A long case is tried so often that, if it could become printable, this many drops would succeed
/// on average. It is hopeless if it does not get even the second number.
const EXPECTED_DROPS: usize = 16;
const LEAST_DROPS: usize = 3;

/// Whether the best case could still become short enough to print.
#[derive(PartialEq)]
pub enum Outlook {
    Open,
    Hopeless,
}

impl<E, F: FnMut(&Case) -> Result<Trial, E>> Shrinker<F> {
    /// Drops every query but the last, and then halves, quarters and so on, down to single operations.
    pub(super) fn drop_stretches(&mut self) -> Result<Outlook, E> {
        let case = &self.best;
        let last = case.operations.len() - 1;
        self.offer(&case.retain(|at| at == last || !case.operations[at].is_query()))?;

        let mut does_asking_help = true;
        let mut stretch = self.best.operations.len();
        while stretch > 1 {
            let len = self.best.operations.len();
            stretch = stretch.min(len).div_ceil(2);
            let parts = len.div_ceil(stretch);
            // Asking doubles the runs, so it is kept for where it can gain the most.
            let is_worth_asking = parts <= 4 || (stretch == 1 && len <= FEW);
            for start in (0..len).step_by(stretch).rev() {
                let Some(case) = self.without_stretch(start, stretch) else { continue };
                if !self.offer(&case)? && is_worth_asking && does_asking_help {
                    does_asking_help = self.ask_everything(&case)?;
                }
            }
            let has_stalled = parts >= 4 && self.best.operations.len() == len;
            if has_stalled && len > FEW && self.best.is_short() {
                // The finer stretches may use up all the time, and this case can be printed as it is.
                // Lowering any sooner would cost runs for the many faults that drop easily.
                self.lower_quickly()?;
            }
            let has_lost_little = self.best.operations.len() > len / 4 * 3;
            if parts >= 8 && has_lost_little && self.outlook()? == Outlook::Hopeless {
                return Ok(Outlook::Hopeless);
            }
        }
        Ok(Outlook::Open)
    }

    /// The best case without that stretch, unless that would drop nothing.
    fn without_stretch(&self, start: usize, stretch: usize) -> Option<Case> {
        let len = self.best.operations.len();
        // The last operation is usually the query that shows the fault, so it only goes alone.
        let end = (start + stretch).min(if stretch > 1 { len - 1 } else { len });
        (start < end).then(|| self.best.retain(|at| !(start..end).contains(&at)))
    }

    /// The case has passed, but the program's state may be wrong where its last query does not look.
    /// So this asks about everything in one run, and offers the case with the query that went wrong.
    ///
    /// Returns false if the run failed, but no one query was to blame. Mere length can do that.
    fn ask_everything(&mut self, case: &Case) -> Result<bool, E> {
        let queries = case.telling_queries(self.most_operations - case.operations.len());
        let probe = case.ending_with(&queries);
        let blamed = match self.try_out(&probe)? {
            Trial::Sound => return Ok(true),
            Trial::WrongAt(wrong) => {
                let first_added = probe.operations.len() - queries.len();
                probe.retain_as_written(|at| at < wrong.min(first_added) || at == wrong)
            }
            Trial::Failed => {
                // A crash does not say which query caused it, so bisect them.
                let mut suspects = &queries[..];
                while suspects.len() > 1 {
                    let (first, second) = suspects.split_at(suspects.len() / 2);
                    let is_sound = self.try_out(&case.ending_with(first))? == Trial::Sound;
                    suspects = if is_sound { second } else { first };
                }
                case.ending_with(suspects)
            }
        };
        Ok(!blamed.is_simpler_than(&self.best) || self.offer(&blamed)?)
    }

    /// If a long case needs only a printable few of its operations, then a short stretch at a random
    /// place is likely to hold none of them. So if hardly any such stretch can go, it needs more.
    fn outlook(&mut self) -> Result<Outlook, E> {
        if !self.best.is_short() {
            // A fault that needs any 100,000 operations can spare a few more than that at any place.
            // Cutting out all that can go at one place uses those up.
            let case = self.best.clone();
            let middle = case.operations.len() / 2;
            let cut_from = |start: u32| case.retain(|at| !(start as usize..middle).contains(&at));
            self.lower(0, middle as u32, cut_from)?;
        }
        if self.best.is_short() {
            return Ok(Outlook::Open);
        }
        let len = self.best.operations.len();
        let readable = READABLE as usize;
        let stretch = (len / (4 * readable)).max(1);
        let free_places = len - readable * stretch;
        let mut rng = Rng::with_seed(len as u64);
        let mut drops: usize = 0;
        for _ in 0..EXPECTED_DROPS * len / free_places {
            let Some(case) = self.without_stretch(rng.usize(..len), stretch) else { continue };
            drops += usize::from(self.offer(&case)?);
            if drops == LEAST_DROPS || self.best.is_short() {
                return Ok(Outlook::Open);
            }
        }
        Ok(Outlook::Hopeless)
    }

    /// Drops two operations at once, such as a merge and the split that undoes it.
    pub(super) fn drop_pairs(&mut self) -> Result<(), E> {
        let len = self.best.operations.len();
        if len > FEW {
            return Ok(());
        }
        for first in (0..len).rev() {
            for second in first..len {
                let is_kept = |at: usize| at != first && at != second;
                self.offer(&self.best.retain(is_kept))?;
                self.offer(&self.best.retain_as_written(is_kept))?;
            }
        }
        Ok(())
    }
}
