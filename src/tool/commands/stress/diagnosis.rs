//! What a failed test has found out, before it is put into words.

use super::judge::{Finding, Verdict};
use super::origin::Origin;
use super::supervisor::{usage::Limits, Run};
use crate::problem::MergeRule;

/// All that is known of a fault.
pub struct Diagnosis {
    /// The failure that the search met, where its input came from, and how many others had passed.
    pub first: Finding,
    pub origin: Origin,
    pub passed: u64,
    pub limits: Limits,
    /// The best that shrinking has found so far.
    pub simpler: Option<Finding>,
    /// Whether shrinking ran out of time with more to try.
    pub is_unfinished: bool,
    /// Further runs on the input of [`Self::finding`].
    pub reruns: Reruns,
    /// A large input that times out would only shrink to one that is just over the limit.
    /// So it gets one run with more time instead.
    pub longer_run: Option<Verdict>,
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
    pub fn new(first: Finding, origin: Origin, passed: u64, limits: Limits) -> Self {
        Self {
            first,
            origin,
            passed,
            limits,
            simpler: None,
            is_unfinished: false,
            reruns: Reruns::default(),
            longer_run: None,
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
        self.simpler.as_ref().filter(|simpler| simpler.case.is_short()).unwrap_or(&self.first)
    }

    /// Whether the input is printed and traced.
    pub fn is_printed(&self) -> bool {
        self.longer_run.is_none() && self.finding().case.is_short()
    }

    /// The run whose words are shown. A longer run got further, and so may have said more.
    pub fn shown_run(&self) -> &Run {
        self.longer_run.as_ref().map_or(&self.finding().run, Verdict::run)
    }
}
