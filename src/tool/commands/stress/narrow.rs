//! Narrows a fault down to a short input, and sees whether that fails every time.

use std::time::{Duration, Instant};

use super::judge::{Fault, Finding, Judge, Verdict};
use crate::cases::{shrink::shrink, Case};
use crate::tool::{failure::Failure, streams::show_progress};

pub const RERUNS: usize = 10;
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// An input that keeps more operations than this is not printed.
const LONGEST: usize = 300;

/// The finding to report.
pub struct Narrowed {
    pub finding: Finding,
    pub input: Input,
}

/// What becomes of the finding's input.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// It is short enough to print and to trace. Of [`RERUNS`] more runs on it, so many failed.
    Printed { failed_reruns: usize },
    /// The report only says where to get it.
    Named,
}

/// `usual` is the longest that a run has taken to pass.
pub fn narrow(judge: Judge<'_>, first: Finding, usual: Duration) -> Result<Narrowed, Failure> {
    if !matches!(first.fault, Fault::TimeOut) {
        let shrunk = simpler(judge, &first)?.filter(|shrunk| is_short(&shrunk.case));
        return rerun(judge, shrunk.unwrap_or(first));
    }
    if !is_small(&first.case) {
        // A slow program would only shrink to an input that is just over the limit.
        return Ok(Narrowed { finding: first, input: Input::Named });
    }

    // An endless loop need not be waited for in full. Only the result gets the real limit.
    let patience = Duration::from_millis(250) + 2 * usual;
    let mut hasty = judge;
    hasty.limits.time = patience.min(judge.limits.time);
    hasty.limits.idle_time = patience.min(judge.limits.idle_time);
    if let Some(shrunk) = simpler(hasty, &first)? {
        match judge.run(&shrunk.case)? {
            Verdict::Failed(confirmed) if confirmed.fault.is_like(&first.fault) => {
                return rerun(hasty, confirmed);
            }
            _ => {}
        }
    }
    rerun(hasty, first)
}

fn is_short(case: &Case) -> bool {
    case.operations.len() <= LONGEST
}

/// Whether even a brute force answers it at once.
fn is_small(case: &Case) -> bool {
    is_short(case) && case.size as usize <= LONGEST
}

fn rerun(judge: Judge<'_>, finding: Finding) -> Result<Narrowed, Failure> {
    if !is_short(&finding.case) {
        return Ok(Narrowed { finding, input: Input::Named });
    }
    show_progress("running the input again");
    let mut failed_reruns: usize = 0;
    for _ in 0..RERUNS {
        if !judge.run(&finding.case)?.is_pass() {
            failed_reruns += 1;
        }
    }
    Ok(Narrowed { finding, input: Input::Printed { failed_reruns } })
}

/// Why shrinking ends early.
enum Stop {
    TimeIsUp,
    CannotRun(Failure),
}

/// The simplest case with a fault of the same kind that is found in [`SHRINKING_TIME`], if any.
fn simpler(judge: Judge<'_>, found: &Finding) -> Result<Option<Finding>, Failure> {
    let start = Instant::now();
    let mut best: Option<Finding> = None;
    let fails = |case: &Case| -> Result<bool, Stop> {
        if start.elapsed() > SHRINKING_TIME {
            return Err(Stop::TimeIsUp);
        }
        show_progress(&format!("shrinking: trying {} operations", case.operations.len()));
        match judge.run(case).map_err(Stop::CannotRun)? {
            Verdict::Failed(finding) if finding.fault.is_like(&found.fault) => {
                best = Some(finding);
                Ok(true)
            }
            _ => Ok(false),
        }
    };
    match shrink(found.case.clone(), found.operations_needed(), fails) {
        Ok(()) | Err(Stop::TimeIsUp) => Ok(best),
        Err(Stop::CannotRun(failure)) => Err(failure),
    }
}
