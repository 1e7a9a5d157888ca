//! Narrows a fault down: to a short input that is run again, or to how slow the program is.

use std::time::Duration;

use super::judge::{Fault, Finding, Judge, Verdict};
use super::supervisor::usage::{Limits, MB};
use crate::cases::shrink::{shrink, Trial};
use crate::cases::Case;
use crate::tool::{failure::Failure, streams::show_progress};

pub const RERUNS: usize = 10;
/// A longer run gets this many times the limit.
pub const LONGER: u32 = 5;
pub const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// What a hasty run gets, beyond twice what is usual.
const HASTY_TIME: Duration = Duration::from_millis(250);
const HASTY_MEMORY: u64 = 64 * MB;

/// The most that the program has needed to pass, in time and in bytes.
#[derive(Clone, Copy)]
pub struct Usual {
    pub time: Duration,
    pub memory: u64,
}

/// The finding to report.
pub struct Narrowed {
    pub finding: Finding,
    pub input: Input,
}

/// What becomes of the finding's input.
pub enum Input {
    /// It is short enough to print and to trace. Of [`RERUNS`] more runs on it, so many failed.
    Printed { failed_reruns: usize, shrinking: Shrinking },
    /// It is too long to print.
    TooLong { shrinking: Shrinking },
    /// The program is too slow for it, and it would only shrink to an input that is just over the
    /// limit. So it had one longer run instead, which went like this.
    TooSlow { longer_run: Box<Verdict> },
}

impl Input {
    /// Whether it is printed, and failed every rerun.
    fn always_fails(&self) -> bool {
        matches!(self, Self::Printed { failed_reruns: RERUNS, .. })
    }
}

/// How shrinking ended.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shrinking {
    /// It had nothing more to try.
    #[default]
    Finished,
    /// Its time ran out after it had found a simpler input to print, from which it could go on.
    CutShort,
    /// Its time ran out before that. Another try would only repeat the same runs.
    Fruitless,
}

/// How long a run is waited for.
#[derive(Clone, Copy)]
enum Pace {
    /// It gets the real limits.
    Patient,
    /// A run that will never end need not be waited for in full.
    Hasty,
}

/// The time since some fixed moment. The tests make it up.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// The end of one search for a simpler case.
#[derive(Default)]
struct Shrunk {
    /// The simplest finding, if it is new and short enough to print.
    best: Option<Finding>,
    shrinking: Shrinking,
}

pub struct Narrower<'a> {
    pub judge: Judge<'a>,
    pub clock: Clock<'a>,
    pub usual: Usual,
    /// Whether small inputs were tried before the one that failed. If not, a time-out on a large
    /// input may well be an endless loop that a small one shows too.
    pub has_tried_small_inputs: bool,
}

impl Narrower<'_> {
    pub fn narrow(&self, first: Finding) -> Result<Narrowed, Failure> {
        let is_small = first.case.is_small();
        match first.fault {
            Fault::TimeOut if is_small => {
                let shrunk = self.shrink_hastily(&first)?;
                self.rerun(Pace::Hasty, shrunk, first)
            }
            Fault::TimeOut => self.narrow_slow(first),
            Fault::Memory if is_small => self.narrow_greedy(first),
            Fault::Recursion => self.narrow_greedy(first),
            Fault::Crash => self.narrow_crash(first),
            _ => {
                let shrunk = self.shrink(Pace::Patient, &first)?;
                self.rerun(Pace::Patient, shrunk, first)
            }
        }
    }

    /// A stack overflow shrinks to the very edge of the stack, where a run may or may not crash.
    /// So if a rerun passes, this tries the same operations at the size that first failed.
    fn narrow_crash(&self, first: Finding) -> Result<Narrowed, Failure> {
        let first_size = first.case.size;
        let first_count = first.case.operations.len();
        let shrunk = self.shrink(Pace::Patient, &first)?;
        let mut shrinking = shrunk.shrinking;
        let smallest = self.rerun(Pace::Patient, shrunk, first)?;
        let case = &smallest.finding.case;
        if smallest.input.always_fails() || case.size == first_size {
            return Ok(smallest);
        }
        let larger = Case { size: first_size, ..case.clone() };
        let Verdict::Failed(crash @ Finding { fault: Fault::Crash, .. }) =
            self.judge.run(&larger)?
        else {
            return Ok(smallest);
        };
        if shrinking == Shrinking::CutShort && larger.operations.len() == first_count {
            // The lower size was all the gain, and it is being given up.
            shrinking = Shrinking::Fruitless;
        }
        let larger = self.rerun(Pace::Patient, Shrunk { best: None, shrinking }, crash)?;
        Ok(if larger.input.always_fails() { larger } else { smallest })
    }

    /// Memory or a stack that grows without end can be shrunk in haste. If it only grows with the
    /// input, that gives a result which the real limits have room for.
    fn narrow_greedy(&self, first: Finding) -> Result<Narrowed, Failure> {
        let hasty = self.shrink_hastily(&first)?;
        if hasty.best.is_some() {
            return self.rerun(Pace::Hasty, hasty, first);
        }
        let patient = self.shrink(Pace::Patient, &first)?;
        let pace = if patient.best.is_some() { Pace::Patient } else { Pace::Hasty };
        self.rerun(pace, patient, first)
    }

    fn narrow_slow(&self, first: Finding) -> Result<Narrowed, Failure> {
        show_progress("a time-out: giving the input one longer run");
        let mut judge = self.judge;
        judge.limits.time *= LONGER;
        judge.limits.idle_time = judge.limits.idle_time.max(judge.limits.time);
        let longer_run = match judge.run(&first.case)? {
            Verdict::Failed(deep @ Finding { fault: Fault::Recursion, .. }) => {
                return self.narrow(deep);
            }
            verdict => Box::new(verdict),
        };
        if longer_run.is_time_out() && !self.has_tried_small_inputs {
            let shrunk = self.shrink_hastily(&first)?;
            if shrunk.best.is_some() {
                return self.rerun(Pace::Hasty, shrunk, first);
            }
        }
        Ok(Narrowed { finding: first, input: Input::TooSlow { longer_run } })
    }

    /// The result must also run away under the real limits.
    fn shrink_hastily(&self, first: &Finding) -> Result<Shrunk, Failure> {
        let shrunk = self.shrink(Pace::Hasty, first)?;
        let Some(best) = &shrunk.best else { return Ok(shrunk) };
        match self.judge.run(&best.case)? {
            Verdict::Failed(confirmed) if confirmed.fault.is_runaway() => {
                Ok(Shrunk { best: Some(confirmed), ..shrunk })
            }
            _ => Ok(Shrunk::default()),
        }
    }

    /// Looks for simpler cases with the same kind of fault, for up to [`SHRINKING_TIME`].
    fn shrink(&self, pace: Pace, first: &Finding) -> Result<Shrunk, Failure> {
        enum Stop {
            TimeIsUp,
            CannotRun(Failure),
        }

        let is_same_kind = |fault: &Fault| match pace {
            Pace::Patient => fault.is_like(&first.fault),
            // Under lower limits, another of them may be reached first.
            Pace::Hasty => fault.is_runaway(),
        };
        let deadline = (self.clock)() + SHRINKING_TIME;
        let mut best: Option<Finding> = None;
        let run = |case: &Case| -> Result<Trial, Stop> {
            if (self.clock)() > deadline {
                return Err(Stop::TimeIsUp);
            }
            show_progress(&format!("shrinking: trying {} operations", case.operations.len()));
            let finding = match self.run(pace, case).map_err(Stop::CannotRun)? {
                Verdict::Failed(finding) if is_same_kind(&finding.fault) => finding,
                _ => return Ok(Trial::Sound),
            };
            let trial = trial(&finding.fault);
            if case.is_short() && case.is_simpler_than(&best.as_ref().unwrap_or(first).case) {
                best = Some(finding);
            }
            Ok(trial)
        };
        let shrinking = match shrink(first.case.clone(), trial(&first.fault), run) {
            Ok(()) => Shrinking::Finished,
            Err(Stop::TimeIsUp) if best.is_some() => Shrinking::CutShort,
            Err(Stop::TimeIsUp) => Shrinking::Fruitless,
            Err(Stop::CannotRun(failure)) => return Err(failure),
        };
        Ok(Shrunk { best, shrinking })
    }

    /// Reruns what shrinking has found, or else the first finding.
    fn rerun(&self, pace: Pace, shrunk: Shrunk, first: Finding) -> Result<Narrowed, Failure> {
        let Shrunk { best, shrinking } = shrunk;
        let finding = best.unwrap_or(first);
        if !finding.case.is_short() {
            return Ok(Narrowed { finding, input: Input::TooLong { shrinking } });
        }
        show_progress("running the input again");
        let mut failed_reruns: usize = 0;
        for _ in 0..RERUNS {
            if !self.run(pace, &finding.case)?.is_pass() {
                failed_reruns += 1;
            }
        }
        Ok(Narrowed { finding, input: Input::Printed { failed_reruns, shrinking } })
    }

    fn run(&self, pace: Pace, case: &Case) -> Result<Verdict, Failure> {
        match pace {
            Pace::Patient => self.judge.run(case),
            Pace::Hasty => Judge { limits: self.hasty_limits(case), ..self.judge }.run(case),
        }
    }

    /// A long input also gets its share of the real limits, so that a right run still passes.
    fn hasty_limits(&self, case: &Case) -> Limits {
        let real = self.judge.limits;
        let (_, most_operations) = case.problem.largest();
        let share = case.operations.len() as f64 / f64::from(most_operations);
        let time = HASTY_TIME + 2 * self.usual.time + real.time.mul_f64(share);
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
