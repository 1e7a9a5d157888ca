//! What a failed test has found out, before it is put into words.

use super::judge::Finding;
use super::narrow::Input;
use super::origin::Origin;
use super::supervisor::{usage::Limits, Run};
use crate::problem::MergeRule;

/// All that is known of a fault.
pub struct Diagnosis {
    pub finding: Finding,
    pub input: Input,
    pub limits: Limits,
    /// The input on which the program first failed, and how many others it passed.
    pub origin: Origin,
    pub passed: u64,
    /// The merge rule that the program follows, if that is not the one asked for.
    pub other_rule: Option<MergeRule>,
}

impl Diagnosis {
    /// The run whose words are shown. A longer run got further, and so may have said more.
    pub fn shown_run(&self) -> &Run {
        match &self.input {
            Input::TooSlow { longer_run } => longer_run.run(),
            _ => &self.finding.run,
        }
    }
}
