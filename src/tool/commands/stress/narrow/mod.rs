//! Narrows a fault down to a short input, and runs that again to see whether it always fails.

mod steps;
mod time_out;

use std::cell::OnceCell;
use std::mem;
use std::time::Duration;

use self::steps::Pace;
use super::diagnosis::Diagnosis;
use super::fault::Fault;
use super::judge::{Finding, Judge, Verdict};
use super::other_rule;
use super::supervisor::{usage::Usage, Run};
use crate::cases::Case;
use crate::tool::failure::Failure;

pub enum Ruling {
    Stands,
    /// The fault was a time-out, and the input has passed after all. This is its last run.
    Forgiven(Run),
}

pub struct Narrower<'a> {
    judge: Judge<'a>,
    /// The most that the program has needed to pass.
    usual: Usage,
    /// Whether the fault came before any run had passed.
    is_cold_start: bool,
    /// Set when it is first needed, so that confirming a time-out does not use it up.
    deadline: OnceCell<Duration>,
    diagnosis: &'a mut Diagnosis,
}

impl<'a> Narrower<'a> {
    pub fn new(judge: Judge<'a>, usual: Usage, diagnosis: &'a mut Diagnosis) -> Self {
        let is_cold_start = !judge.has_passed();
        Self { judge, usual, is_cold_start, deadline: OnceCell::new(), diagnosis }
    }

    /// A fault stands even if the tester can no longer run the program. Each step must therefore
    /// leave the diagnosis true when it fails.
    pub fn narrow(&mut self) -> Result<Ruling, Failure> {
        match self.take_steps() {
            Err(Failure::CannotRun(error)) => {
                self.diagnosis.interruption = Some(error);
                Ok(Ruling::Stands)
            }
            outcome => outcome,
        }
    }

    fn take_steps(&mut self) -> Result<Ruling, Failure> {
        let first = &self.diagnosis.first;
        self.diagnosis.other_rule =
            other_rule::detect(self.judge, first, || !self.time_left().is_zero())?;
        match first.fault {
            Fault::TimeOut => return self.narrow_time_out(),
            Fault::Memory if first.case.is_small() => self.narrow_greedy()?,
            Fault::Recursion => self.narrow_greedy()?,
            Fault::Crash => self.narrow_crash()?,
            _ => {
                self.shrink(Pace::Patient)?;
                self.rerun(Pace::Patient)?;
            }
        }
        Ok(Ruling::Stands)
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
            let outcome = self.rerun(Pace::Patient);
            if outcome.is_err() || !self.diagnosis.reruns.none_passed() {
                self.diagnosis.simpler = smallest;
                self.diagnosis.reruns = reruns;
            }
            outcome?;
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
