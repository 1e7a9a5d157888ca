//! The two steps of narrowing, shrinking and rerunning, and the time that they get.

use std::time::Duration;

use super::Narrower;
use crate::cases::shrink::{shrink, Trial};
use crate::cases::Case;
use crate::tool::commands::stress::diagnosis::Reruns;
use crate::tool::commands::stress::fault::Fault;
use crate::tool::commands::stress::judge::{Finding, Judge, Verdict};
use crate::tool::commands::stress::plan::Planner;
use crate::tool::commands::stress::supervisor::usage::{Limits, MB};
use crate::tool::{failure::Failure, streams::show_progress};

/// The time for all the steps together.
const NARROWING_TIME: Duration = Duration::from_secs(30);
pub const RERUNS: usize = 10;
/// What a hasty run gets, beyond twice what is usual.
const HASTY_TIME: Duration = Duration::from_millis(250);
const HASTY_MEMORY: u64 = 64 * MB;

/// How long a run is waited for.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// It may go on past the real limit on time.
    Overtime,
    /// It gets the real limits.
    Patient,
    /// A run that will never end need not be waited for in full.
    Hasty,
}

impl Narrower<'_> {
    /// Keeps the result only if it can be printed, and also runs away under the real limits.
    pub(super) fn shrink_hastily(&mut self) -> Result<(), Failure> {
        // Hasty limits go by what is usual for the program. For the user's own input, one of the
        // same size with next to no operations shows that.
        if !self.diagnosis.origin.is_generated() {
            let Case { problem, size, .. } = self.diagnosis.first.case;
            let shortest = Planner::new(problem, 0).shortest(size).generate();
            if let Verdict::Passed(run) = self.judge.run(&shortest)? {
                self.usual.raise_to(&run.used);
            }
        }
        let outcome = self.shrink(Pace::Hasty);
        // The real limits may have room for this, so it must not be reported as it is.
        let hasty = self.diagnosis.simpler.take().filter(|hasty| self.diagnosis.can_print(hasty));
        outcome?;
        let Some(hasty) = hasty else { return Ok(()) };
        match self.run(Pace::Patient, &hasty.case)? {
            Verdict::Failed(confirmed) if confirmed.fault.is_runaway() => {
                self.diagnosis.simpler = Some(confirmed);
                self.diagnosis.reruns = Reruns { made: 1, failed: 1, ..Reruns::default() };
            }
            _ => {}
        }
        Ok(())
    }

    /// Looks for simpler cases with the same kind of fault.
    pub(super) fn shrink(&mut self, pace: Pace) -> Result<(), Failure> {
        enum Stop {
            TimeIsUp,
            CannotRun(Failure),
        }

        let first = &self.diagnosis.first;
        let ended = shrink(first.case.clone(), trial(&first.fault), |case: &Case| {
            if self.time_left() <= self.time_for_reruns() {
                return Err(Stop::TimeIsUp);
            }
            self.try_simpler(pace, case).map_err(Stop::CannotRun)
        });
        self.diagnosis.is_unfinished = match ended {
            Ok(()) => false,
            Err(Stop::TimeIsUp) => true,
            Err(Stop::CannotRun(failure)) => return Err(failure),
        };
        Ok(())
    }

    fn try_simpler(&mut self, pace: Pace, case: &Case) -> Result<Trial, Failure> {
        show_progress(&format!("shrinking: trying {} operations", case.operations.len()));
        let Verdict::Failed(finding) = self.run(pace, case)? else { return Ok(Trial::Sound) };
        let is_same_kind = match pace {
            // Under lower limits, another of them may be reached first.
            Pace::Hasty => finding.fault.is_runaway(),
            _ => finding.fault.is_like(&self.diagnosis.first.fault),
        };
        if !is_same_kind {
            return Ok(Trial::Sound);
        }
        let trial = trial(&finding.fault);
        if case.is_simpler_than(&self.diagnosis.simplest().case) {
            self.diagnosis.simpler = Some(finding);
        }
        Ok(trial)
    }

    /// Makes the remaining reruns. They are hasty only once one has failed under the real limits,
    /// and only on a small input, where a right run is far from any limit.
    pub(super) fn rerun(&mut self, pace: Pace) -> Result<(), Failure> {
        show_progress("running the input again");
        let is_small = self.diagnosis.finding().case.is_small();
        while self.wants_rerun() {
            let may_hurry = is_small && self.diagnosis.reruns.failed > 0;
            self.rerun_once(if may_hurry { pace } else { Pace::Patient })?;
        }
        Ok(())
    }

    /// Reruns up to `most` times, under the real limits. Returns the first failure, or the last pass.
    pub(super) fn rerun_while_passing(&mut self, most: usize) -> Result<Verdict, Failure> {
        for _ in 1..most {
            if let failed @ Verdict::Failed(_) = self.rerun_once(Pace::Patient)? {
                return Ok(failed);
            }
        }
        self.rerun_once(Pace::Patient)
    }

    pub(super) fn rerun_once(&mut self, pace: Pace) -> Result<Verdict, Failure> {
        let verdict = self.run(pace, &self.diagnosis.finding().case)?;
        let reruns = &mut self.diagnosis.reruns;
        reruns.made += 1;
        match &verdict {
            Verdict::Passed(run) => reruns.came_near_limit |= self.judge.limits.is_near(&run.used),
            Verdict::Failed(Finding { fault, run, .. }) => {
                reruns.failed += 1;
                let is_late = *fault == Fault::TimeOut && pace != Pace::Hasty;
                self.diagnosis.has_started_late |= is_late && !run.has_touched_input;
            }
        }
        Ok(verdict)
    }

    /// The first rerun is made even after the deadline.
    fn wants_rerun(&self) -> bool {
        let made = self.diagnosis.reruns.made;
        made == 0 || (made < RERUNS && !self.time_left().is_zero())
    }

    pub(super) fn time_left(&self) -> Duration {
        let now = (self.judge.clock)();
        self.deadline.get_or_init(|| now + NARROWING_TIME).saturating_sub(now)
    }

    /// What shrinking leaves over: enough for two sets of reruns, but at most a third of the time.
    fn time_for_reruns(&self) -> Duration {
        (2 * RERUNS as u32 * self.diagnosis.finding().run.elapsed).min(NARROWING_TIME / 3)
    }

    fn run(&self, pace: Pace, case: &Case) -> Result<Verdict, Failure> {
        let suspects_recursion = self.diagnosis.may_recurse_endlessly(case);
        let judge = Judge { suspects_recursion, ..self.judge };
        match pace {
            Pace::Overtime => judge.run_with_overtime(case),
            Pace::Patient => judge.run(case),
            Pace::Hasty => Judge { limits: self.hasty_limits(case), ..judge }.run(case),
        }
    }

    /// A long input also gets its share of the real limits, so that a right run still passes.
    fn hasty_limits(&self, case: &Case) -> Limits {
        let real = self.judge.limits;
        let (_, most_operations) = case.problem.largest();
        let share = case.operations.len() as f64 / f64::from(most_operations);
        let usual_time = self.usual.time + self.usual.idle_time;
        let time = HASTY_TIME + 2 * usual_time + real.time.mul_f64(share);
        let memory = HASTY_MEMORY + 2 * self.usual.memory + (real.memory as f64 * share) as u64;
        Limits {
            time: time.min(real.time),
            idle_time: time.min(real.idle_time),
            memory: memory.min(real.memory),
            ..real
        }
    }
}

/// What the shrinker needs to know of a fault.
fn trial(fault: &Fault) -> Trial {
    match *fault {
        Fault::WrongAnswer { operation, .. } => Trial::WrongAt(operation),
        _ => Trial::Failed,
    }
}
