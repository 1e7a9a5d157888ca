//! Judges one run of the user's program against the tuned solution.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use super::answers::{answers, compare, fault_in_flood, Answer};
use super::evidence::Evidence;
use super::fault::Fault;
use super::supervisor::usage::{Excess, Limits, Usage, JUDGES_STACK, MB};
use super::supervisor::{processes::ending, Ending, Run};
use crate::cases::Case;
use crate::tool::failure::Failure;

/// Runs the user's program on an input. The tests put imitations in its place.
pub type Program<'a> = &'a dyn Fn(&Case, &Limits) -> io::Result<Run>;

/// The time since some fixed moment. The tests make it up.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// An input, and how the program failed on it.
pub struct Finding {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
    pub overtime: Overtime,
}

/// What became of a run that was allowed to go on past the time limit.
#[derive(PartialEq)]
pub enum Overtime {
    /// It got none, or needed none.
    Unused,
    Right,
    Failed(Fault),
    Stopped,
}

pub enum Verdict {
    Passed(Run),
    Failed(Finding),
}

/// The furthest that any run of the program has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Nowhere,
    /// It touched its input, or showed a fault other than running into a limit.
    GotGoing,
    /// It passed an input that has a query. Even a program that never prints passes one with none.
    Passed,
}

/// The user's program, and the limits that it must keep.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: Program<'a>,
    pub limits: Limits,
    pub clock: Clock<'a>,
    pub progress: &'a Cell<Progress>,
    /// Whether any run has touched its input. A run can pass without that, if it reads a saved file.
    pub has_touched_input: &'a Cell<bool>,
    /// If not, a run that is stopped with a growing stack is only too slow, or too large.
    pub suspects_recursion: bool,
}

impl Judge<'_> {
    pub fn has_passed(&self) -> bool {
        self.progress.get() == Progress::Passed
    }

    /// A run that is stopped at the time limit.
    pub fn run(&self, case: &Case) -> Result<Verdict, Failure> {
        self.run_until(self.limits, case)
    }

    /// A run that may go on past the time limit, which tells a slow program from a stuck one.
    pub fn run_with_overtime(&self, case: &Case) -> Result<Verdict, Failure> {
        self.run_until(self.limits.with_overtime(), case)
    }

    fn run_until(&self, stop: Limits, case: &Case) -> Result<Verdict, Failure> {
        let expected = answers(case);
        // Room for padded answers. Fortran gives a 64-bit integer about 20 columns.
        let stop = Limits { output: MB + 32 * expected.len() as u64, ..stop };
        let run = (self.program)(case, &stop).map_err(Failure::CannotRun)?;
        if run.has_touched_input {
            self.has_touched_input.set(true);
        }
        if self.progress.get() == Progress::Nowhere && has_given_up(&run, &stop) {
            let words = Evidence::of(&run).text();
            return Err(Failure::NeverGotGoing { status: run.status, words });
        }
        let fault = self.find_fault(&run, &stop, case, &expected);
        if run.has_touched_input || !fault.as_ref().is_some_and(Fault::is_runaway) {
            self.progress.set(self.progress.get().max(Progress::GotGoing));
        }

        let took_overtime = stop.time > self.limits.time && self.limits.is_too_slow(&run.used);
        let (fault, overtime) = match fault {
            None if took_overtime => (Fault::TimeOut, Overtime::Right),
            None => {
                if !expected.is_empty() {
                    self.progress.set(Progress::Passed);
                }
                return Ok(Verdict::Passed(run));
            }
            Some(fault) if !took_overtime || fault == Fault::Recursion => (fault, Overtime::Unused),
            Some(Fault::TimeOut) => (Fault::TimeOut, Overtime::Stopped),
            Some(fault) => (Fault::TimeOut, Overtime::Failed(fault)),
        };
        Ok(Verdict::Failed(Finding { case: case.clone(), fault, run, overtime }))
    }

    fn find_fault(
        &self,
        run: &Run,
        limits: &Limits,
        case: &Case,
        expected: &[Answer],
    ) -> Option<Fault> {
        let is_recursing = self.suspects_recursion && is_deep_and_growing(&run.used, case);
        match limits.broken_by(&run.used) {
            Some(Excess::Time | Excess::Memory) if is_recursing => Some(Fault::Recursion),
            Some(Excess::Stack) => Some(Fault::Recursion),
            Some(Excess::Time) => Some(Fault::TimeOut),
            Some(Excess::Memory) => Some(Fault::Memory),
            Some(Excess::Output) => Some(fault_in_flood(&run.output, expected)),
            None if run.status.success() => compare(&run.output, expected),
            None if has_filled_the_stack(&run.used) => Some(Fault::Recursion),
            None => Some(Fault::Crash),
        }
    }
}

/// A shell, an interpreter or a compiler that gives up ends like this. So may a program that fails
/// before it reads, and nothing that can be observed tells the two apart.
fn has_given_up(run: &Run, limits: &Limits) -> bool {
    let has_exited = !run.status.success() && ending(run.status) == Ending::Exited;
    has_exited && !run.has_touched_input && !limits.is_too_slow(&run.used)
}

/// Whether the stack is deeper than this input can explain, and still growing.
/// A large local array stops growing early, and one that is not touched takes no memory.
fn is_deep_and_growing(used: &Usage, case: &Case) -> bool {
    let deep = if case.is_small() { 8 * MB } else { 128 * MB };
    used.stack.min(used.memory) > deep && is_growing(used)
}

/// Whether a crash came at the end of the stack. The last look at the stack may have come well
/// before that, but the peak memory is exact.
///
/// Wide frames leave much of the stack untouched, so for them the stack itself must have been seen
/// growing near its end. If they touch too little, the run is over too soon to rely on that.
fn has_filled_the_stack(used: &Usage) -> bool {
    if used.memory > JUDGES_STACK / 10 * 9 {
        return used.stack > JUDGES_STACK / 2;
    }
    used.memory > JUDGES_STACK / 4 && used.stack > JUDGES_STACK / 4 * 3 && is_growing(used)
}

/// Whether the stack grew in the second half of the run.
fn is_growing(used: &Usage) -> bool {
    used.stack_grew_at >= used.time / 2
}
