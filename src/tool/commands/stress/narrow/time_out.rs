//! Whether a time-out counts against the program, and what more there is to learn if it does.

use super::steps::{Pace, RERUNS};
use super::{Narrower, Ruling};
use crate::tool::commands::stress::diagnosis::Reruns;
use crate::tool::commands::stress::judge::{Fault, Finding, Verdict};
use crate::tool::{failure::Failure, streams::show_progress};

/// How many reruns must pass before a single time-out can be forgiven.
const PASSES_TO_FORGIVE: usize = 3;
/// A longer run gets this many times the limit.
pub const LONGER: u32 = 5;

impl Narrower<'_> {
    /// A time-out is forgiven only if its reruns pass, and there is an excuse for it.
    pub(super) fn narrow_time_out(&mut self) -> Result<Ruling, Failure> {
        match self.rerun_time_out()? {
            Verdict::Passed(rerun) if self.has_excuse() => Ok(Ruling::Forgiven(rerun)),
            // A hang so rare cannot be shrunk.
            Verdict::Passed(_) => self.stand(),
            Verdict::Failed(Finding { fault: Fault::TimeOut, .. }) => self.look_closer(),
            Verdict::Failed(other) => self.narrow_instead(other),
        }
    }

    fn has_excuse(&self) -> bool {
        let reruns = self.diagnosis.reruns;
        let is_cold_start = !self.past.is_warm;
        let is_busy_machine = reruns.came_near_limit;
        let is_stall = self.judge.limits.is_stall(&self.diagnosis.first.run.used);
        let is_first_stall = is_stall && !self.past.has_stalled && reruns.failed == 0;
        is_cold_start || is_busy_machine || is_first_stall
    }

    /// Returns the rerun that failed, or the last one if enough have passed.
    fn rerun_time_out(&mut self) -> Result<Verdict, Failure> {
        show_progress("a time-out: running the input again");
        let verdict = self.rerun_while_passing(PASSES_TO_FORGIVE)?;
        // What slowed one run may slow the next too. It then takes more passes to be sure.
        if verdict.is_time_out() && self.diagnosis.reruns.none_passed() {
            return self.rerun_while_passing(RERUNS);
        }
        Ok(verdict)
    }

    /// A small input is shrunk. A large one gets a longer run, to tell slow from stuck.
    fn look_closer(&mut self) -> Result<Ruling, Failure> {
        if self.diagnosis.first.case.is_small() {
            self.shrink_hastily()?;
            return self.stand();
        }
        let longer_run = self.run_longer()?;
        let is_slow = self.judge.limits.is_too_slow(&longer_run.run().used);
        let longer_run = match longer_run {
            Verdict::Failed(other) if !is_slow || matches!(other.fault, Fault::Recursion) => {
                return self.narrow_instead(other);
            }
            verdict => verdict,
        };
        // No small input was tried before the user's own, and one may well hang too.
        if longer_run.is_time_out() && !self.diagnosis.origin.is_generated() {
            self.shrink_hastily()?;
        }
        if self.diagnosis.simpler.is_none() {
            self.diagnosis.longer_run = Some(longer_run);
            if is_slow {
                return Ok(Ruling::Stands);
            }
        }
        self.stand()
    }

    /// A later run on the same input has shown another fault, which takes the time-out's place.
    fn narrow_instead(&mut self, other: Finding) -> Result<Ruling, Failure> {
        self.diagnosis.first = other;
        self.diagnosis.reruns = Reruns::default();
        self.narrow()
    }

    /// Makes the remaining reruns, so that the report can say how many failed.
    fn stand(&mut self) -> Result<Ruling, Failure> {
        self.rerun(Pace::Hasty)?;
        Ok(Ruling::Stands)
    }

    fn run_longer(&self) -> Result<Verdict, Failure> {
        show_progress("a time-out: giving the input one longer run");
        let mut judge = self.judge;
        judge.limits.time *= LONGER;
        judge.limits.idle_time = judge.limits.idle_time.max(judge.limits.time);
        judge.run(&self.diagnosis.first.case)
    }
}
