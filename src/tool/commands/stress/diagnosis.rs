//! What a failed test has found out, before it is put into words.

use std::io;

use super::fault::Fault;
use super::judge::{Finding, Overtime};
use super::origin::Origin;
use super::supervisor::Run;
use crate::cases::Case;
use crate::problem::MergeRule;

/// All that is known of a fault.
pub struct Diagnosis {
    /// The failure that the search met, and where its input came from.
    pub first: Finding,
    pub origin: Origin,
    prints_any_length: bool,
    /// The best that shrinking has found so far.
    pub simpler: Option<Finding>,
    /// Whether shrinking ran out of time with more to try.
    pub is_unfinished: bool,
    /// Why the tester could not go on running the program, if that cut narrowing short.
    pub interruption: Option<io::Error>,
    /// Further runs on the input of [`Self::finding`].
    pub reruns: Reruns,
    /// Whether a rerun used up the real time limit before it touched its input. That tells of the
    /// program and not of one input, so it outlasts `reruns`.
    pub has_started_late: bool,
    /// After a hang, what a rerun did wrong within the time limit.
    pub other_fault: Option<Fault>,
    /// The merge rule that the program follows, if that is not the one asked for.
    pub other_rule: Option<MergeRule>,
}

#[derive(Clone, Copy, Default)]
pub struct Reruns {
    pub made: usize,
    pub failed: usize,
    /// Whether one that passed took a good part of the time limit.
    pub came_near_limit: bool,
}

impl Reruns {
    pub fn none_passed(self) -> bool {
        self.failed == self.made
    }
}

impl Diagnosis {
    pub fn new(first: Finding, origin: Origin, prints_any_length: bool) -> Self {
        Self {
            first,
            origin,
            prints_any_length,
            simpler: None,
            is_unfinished: false,
            interruption: None,
            reruns: Reruns::default(),
            has_started_late: false,
            other_fault: None,
            other_rule: None,
        }
    }

    /// The simplest failure so far, however long its input.
    pub fn simplest(&self) -> &Finding {
        self.simpler.as_ref().unwrap_or(&self.first)
    }

    /// The failure to report. The user must be able to get its input, which is either printed or
    /// the first one.
    pub fn finding(&self) -> &Finding {
        self.simpler.as_ref().filter(|simpler| self.can_print(simpler)).unwrap_or(&self.first)
    }

    pub fn can_print(&self, finding: &Finding) -> bool {
        self.prints_any_length || finding.case.is_short()
    }

    /// Whether the input to report is another than the one that first failed.
    pub fn is_shrunk(&self) -> bool {
        self.finding().case != self.first.case
    }

    /// What became of the program past the time limit. Only the first failure can tell, since
    /// shrinking stops every run at the limit.
    pub fn overtime(&self) -> &Overtime {
        &self.first.overtime
    }

    /// Whether the program came to an end in its overtime, rightly or not. If so, it is not stuck.
    pub fn has_ended_late(&self) -> bool {
        matches!(self.overtime(), Overtime::Right | Overtime::Failed(_))
    }

    /// The fault that tells most about the cause, and the run that showed it. How a run failed in
    /// its overtime tells more than that it was late.
    pub fn cause(&self) -> (&Fault, &Run) {
        match self.overtime() {
            Overtime::Failed(fault) => (fault, &self.first.run),
            _ => (&self.finding().fault, &self.finding().run),
        }
    }

    /// Whether the program may be at the very edge of a limit, where a steady one can pass or fail.
    pub fn is_at_a_limit(&self) -> bool {
        // A run that had to be stopped was far from the edge, but a shrunk input may lie on it.
        let is_far_over = *self.overtime() == Overtime::Stopped && !self.is_shrunk();
        match self.finding().fault {
            Fault::Memory => true,
            Fault::TimeOut => self.reruns.came_near_limit && !is_far_over,
            _ => false,
        }
    }

    /// Whether the failure comes and goes, and no limit explains that.
    pub fn is_erratic(&self) -> bool {
        !self.reruns.none_passed() && !self.is_at_a_limit()
    }

    /// After a time-out, whether a run was out of time before it touched its input. A run that got
    /// overtime may have read only then, so the reruns count too.
    pub fn was_late_before_reading(&self) -> bool {
        !self.first.run.has_touched_input || self.has_started_late
    }

    /// Whether a growing stack on this input may be put down to endless recursion. The run that got
    /// overtime saw more than a later one can, so that one does not overrule it.
    pub fn may_recurse_endlessly(&self, case: &Case) -> bool {
        match self.overtime() {
            Overtime::Unused => true,
            Overtime::Stopped => *case != self.first.case,
            Overtime::Right | Overtime::Failed(_) => false,
        }
    }
}
