//! Narrows a fault down: to a short input that is run again, or to how slow the program is.

mod steps;

use std::cell::OnceCell;
use std::mem;
use std::time::Duration;

use self::steps::Pace;
use super::diagnosis::{Diagnosis, Reruns};
use super::judge::{Fault, Finding, Judge, Verdict};
use super::other_rule;
use super::supervisor::Run;
use crate::cases::Case;
use crate::tool::{failure::Failure, streams::show_progress};

/// A time-out is not looked into if this many runs pass straight after it.
const PASSES_TO_CLEAR: usize = 3;
/// A longer run gets this many times the limit.
pub const LONGER: u32 = 5;

/// The most that the program has needed to pass, in time and in bytes.
#[derive(Clone, Copy, Default)]
pub struct Usual {
    pub time: Duration,
    pub memory: u64,
}

pub enum Narrowed {
    Stands(Box<Diagnosis>),
    /// The input passed, if only after a time-out. This is its last run.
    Cleared(Run),
}

/// The time since some fixed moment. The tests make it up.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

pub struct Narrower<'a> {
    judge: Judge<'a>,
    clock: Clock<'a>,
    usual: Usual,
    /// Set when it is first needed, so that confirming a time-out does not use it up.
    deadline: OnceCell<Duration>,
    diagnosis: Diagnosis,
}

impl<'a> Narrower<'a> {
    pub fn new(judge: Judge<'a>, clock: Clock<'a>, usual: Usual, diagnosis: Diagnosis) -> Self {
        Self { judge, clock, usual, deadline: OnceCell::new(), diagnosis }
    }

    pub fn narrow(mut self) -> Result<Narrowed, Failure> {
        if matches!(self.diagnosis.first.fault, Fault::TimeOut) {
            match self.narrow_time_out()? {
                None => return Ok(Narrowed::Stands(Box::new(self.diagnosis))),
                Some(Verdict::Passed(run)) => return Ok(Narrowed::Cleared(run)),
                Some(Verdict::Failed(other)) => {
                    let Diagnosis { origin, passed, limits, .. } = self.diagnosis;
                    self.diagnosis = Diagnosis::new(other, origin, passed, limits);
                }
            }
        }
        let first = &self.diagnosis.first;
        self.diagnosis.other_rule =
            other_rule::detect(self.judge, first, || !self.time_left().is_zero())?;
        match first.fault {
            Fault::Memory if first.case.is_small() => self.narrow_greedy()?,
            Fault::Recursion => self.narrow_greedy()?,
            Fault::Crash => self.narrow_crash()?,
            _ => {
                self.shrink(Pace::Patient)?;
                self.rerun(Pace::Patient)?;
            }
        }
        Ok(Narrowed::Stands(Box::new(self.diagnosis)))
    }

    /// A cold disk or a starting runtime can slow down the first runs of any program. So a time-out
    /// stands only if later runs agree. If they do not, this returns the verdict that replaces it.
    fn narrow_time_out(&mut self) -> Result<Option<Verdict>, Failure> {
        show_progress("a time-out: running the input again");
        let verdict =
            self.rerun_while_passing(|narrower| narrower.diagnosis.reruns.made < PASSES_TO_CLEAR)?;
        if !verdict.is_time_out() {
            return Ok(Some(verdict));
        }
        // A slow start can explain two time-outs in a row, but not one that follows a pass.
        if self.diagnosis.reruns.none_passed() {
            self.diagnosis.reruns = Reruns::default();
        }

        if self.diagnosis.first.case.is_small() {
            self.shrink_hastily()?;
        } else {
            let longer_run = self.run_longer()?;
            let is_slow = self.judge.limits.is_too_slow(&longer_run.run().used);
            match &longer_run {
                Verdict::Failed(Finding { fault, .. })
                    if !is_slow || matches!(fault, Fault::Recursion) =>
                {
                    return Ok(Some(longer_run));
                }
                // No small input was tried before the user's own, and one may well hang too.
                _ if longer_run.is_time_out() && !self.diagnosis.origin.is_generated() => {
                    self.shrink_hastily()?;
                }
                _ => {}
            }
            if self.diagnosis.simpler.is_none() {
                self.diagnosis.longer_run = Some(longer_run);
                if is_slow {
                    return Ok(None);
                }
            }
        }

        if self.diagnosis.reruns.failed == 0 {
            let verdict = self.rerun_while_passing(Self::wants_rerun)?;
            if !verdict.is_time_out() {
                return Ok(Some(verdict));
            }
        }
        self.rerun(Pace::Hasty)?;
        Ok(None)
    }

    fn run_longer(&self) -> Result<Verdict, Failure> {
        show_progress("a time-out: giving the input one longer run");
        let mut judge = self.judge;
        judge.limits.time *= LONGER;
        judge.limits.idle_time = judge.limits.idle_time.max(judge.limits.time);
        judge.run(&self.diagnosis.first.case)
    }

    /// A stack overflow shrinks to the very edge of the stack, where a run may or may not crash.
    /// So if a rerun passes, this tries the same operations at the size that first failed.
    fn narrow_crash(&mut self) -> Result<(), Failure> {
        self.shrink(Pace::Patient)?;
        self.rerun(Pace::Patient)?;
        let size = self.diagnosis.first.case.size;
        let case = &self.diagnosis.finding().case;
        if self.diagnosis.reruns.none_passed() || case.size == size {
            return Ok(());
        }
        let verdict = self.judge.run(&Case { size, ..case.clone() })?;
        if let Verdict::Failed(larger @ Finding { fault: Fault::Crash, .. }) = verdict {
            let smallest = self.diagnosis.simpler.replace(larger);
            let reruns = mem::take(&mut self.diagnosis.reruns);
            self.rerun(Pace::Patient)?;
            if !self.diagnosis.reruns.none_passed() {
                self.diagnosis.simpler = smallest;
                self.diagnosis.reruns = reruns;
            }
        }
        Ok(())
    }

    /// Memory or a stack that grows without end can be shrunk in haste. If it only grows with the
    /// input, that gives a result which the real limits have room for.
    fn narrow_greedy(&mut self) -> Result<(), Failure> {
        self.shrink_hastily()?;
        if self.diagnosis.simpler.is_none() {
            self.shrink(Pace::Patient)?;
            if self.diagnosis.simpler.is_some() {
                return self.rerun(Pace::Patient);
            }
        }
        self.rerun(Pace::Hasty)
    }
}
