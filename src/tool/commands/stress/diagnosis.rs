//! What a failed test has found out, before it is put into words.

use std::io;

use super::judge::{Fault, Finding};
use super::origin::Origin;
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
    /// After a hang, what a rerun did wrong although it ended in time.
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
}
