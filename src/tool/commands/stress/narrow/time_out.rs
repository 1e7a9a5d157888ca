//! Whether a time-out counts against the program, and what more there is to learn if it does.

use super::steps::{Pace, RERUNS};
use super::{Narrower, Ruling};
use crate::tool::commands::stress::diagnosis::Reruns;
use crate::tool::commands::stress::fault::Fault;
use crate::tool::commands::stress::judge::{Finding, Overtime, Verdict};
use crate::tool::{failure::Failure, streams::show_progress};

/// How many reruns must pass before a single time-out can be forgiven.
const PASSES_TO_FORGIVE: usize = 3;

impl Narrower<'_> {
    /// A time-out is forgiven only if that run ended with the right answers, its reruns pass, and
    /// there is an excuse for it.
    pub(super) fn narrow_time_out(&mut self) -> Result<Ruling, Failure> {
        show_progress("a time-out: running the input again");
        match self.rerun_time_out().map_err(|failure| self.without_reruns(failure))? {
            Verdict::Passed(rerun) if self.has_excuse() => return Ok(Ruling::Forgiven(rerun)),
            // A fault so rare cannot be shrunk.
            Verdict::Passed(_) => {}
            Verdict::Failed(rerun) if self.gives_way_to(&rerun) => {
                self.diagnosis.first = rerun;
                self.diagnosis.reruns = Reruns::default();
                return self.take_steps();
            }
            Verdict::Failed(Finding { fault: Fault::TimeOut, .. }) => self.shrink_time_out()?,
            Verdict::Failed(rerun) => self.diagnosis.other_fault = Some(rerun.fault),
        }
        // More reruns would only repeat a large input's time-out slowly, unless one has passed.
        let diagnosis = &self.diagnosis;
        let is_large = diagnosis.simpler.is_none() && !diagnosis.first.case.is_small();
        if !is_large || !diagnosis.reruns.none_passed() {
            self.rerun(Pace::Hasty)?;
        }
        Ok(Ruling::Stands)
    }

    /// Returns the rerun that failed, or the last one if enough have passed.
    fn rerun_time_out(&mut self) -> Result<Verdict, Failure> {
        if !self.was_right() {
            return self.rerun_while_passing(PASSES_TO_FORGIVE);
        }
        // What slowed one run may slow the next too. It then takes more passes to be sure.
        match self.rerun_once(Pace::Overtime)? {
            Verdict::Passed(_) => self.rerun_while_passing(PASSES_TO_FORGIVE - 1),
            Verdict::Failed(Finding { overtime: Overtime::Right, .. }) => {
                self.rerun_while_passing(RERUNS)
            }
            failed => Ok(failed),
        }
    }

    /// A run that was late but right is no fault until its reruns say so.
    fn without_reruns(&self, failure: Failure) -> Failure {
        match failure {
            Failure::CannotRun(error) if self.was_right() => {
                Failure::CannotRerun { input: self.diagnosis.origin.to_string(), error }
            }
            failure => failure,
        }
    }

    fn has_excuse(&self) -> bool {
        let is_busy_machine = self.diagnosis.reruns.came_near_limit;
        let is_stall = self.judge.limits.is_stall(&self.diagnosis.first.run.used);
        self.was_right() && (self.is_cold_start || is_busy_machine || is_stall)
    }

    /// Whether the late run ended with the right answers.
    fn was_right(&self) -> bool {
        *self.diagnosis.overtime() == Overtime::Right
    }

    /// Whether a rerun's fault is reported in the time-out's place. It must be more than late, and
    /// a hang gives way to nothing.
    fn gives_way_to(&self, rerun: &Finding) -> bool {
        let is_only_late = rerun.fault == Fault::TimeOut
            && matches!(rerun.overtime, Overtime::Unused | Overtime::Right);
        !is_only_late && self.diagnosis.has_ended_late()
    }

    /// A large input on which the program is slow would only shrink to one that is just over the
    /// limit. But no small input was tried before the user's own, and one may well hang too.
    fn shrink_time_out(&mut self) -> Result<(), Failure> {
        let is_own = !self.diagnosis.origin.is_generated();
        if self.diagnosis.first.case.is_small() || (is_own && !self.diagnosis.has_ended_late()) {
            self.shrink_hastily()?;
        }
        Ok(())
    }
}
