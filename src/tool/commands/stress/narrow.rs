//! Narrows a fault down: to a short input, to chance, or to the other merge rule.

use std::time::Instant;

use fastrand::Rng;

use super::judge::{answers, Fault, Finding, Judge};
use super::plan;
use crate::cases::{shrink::shrink, Case};
use crate::problem::{MergeRule, Problem};
use crate::tool::{failure::Failure, streams::show_progress};

pub const RERUNS: usize = 10;

/// A simpler case with a fault of the same kind, if one is found within `seconds`.
pub fn simpler(judge: Judge<'_>, found: &Finding, seconds: f64) -> Option<Finding> {
    let (start, mut best) = (Instant::now(), None::<Finding>);
    let mut fails = |case: &Case| {
        show_progress(&format!("shrinking: trying {} operations", case.operations.len()));
        let has_time = start.elapsed().as_secs_f64() < seconds;
        let (fault, run) = has_time.then(|| judge.run(case))?.ok()?;
        let fault = fault.filter(|fault| fault.is_like(&found.fault));
        Some(fault.map(|fault| best = Some(Finding { case: case.clone(), fault, run })).is_some())
    };
    let mut first = found.case.clone();
    if let Fault::WrongAnswer { operation, .. } = found.fault {
        // What follows a wrong answer is rarely needed.
        first.operations.truncate(operation + 1);
        if !(first.is_legal() && fails(&first)?) {
            first = found.case.clone();
        }
    }
    shrink(first, fails);
    best
}

/// How many of [`RERUNS`] more runs fail.
pub fn failed_reruns(judge: Judge<'_>, case: &Case) -> Result<usize, Failure> {
    show_progress("running the input again");
    (0..RERUNS).map(|_| Ok(usize::from(judge.run(case)?.0.is_some()))).sum()
}

/// The other merge rule, if the program sides with it on most inputs that tell the rules apart.
/// One input would not do, since any slip may give the other rule's answer by chance.
pub fn other_rule(judge: Judge<'_>, found: &Finding) -> Result<Option<MergeRule>, Failure> {
    const VOTES_TO_WIN: usize = 5;
    let (Problem::Collection(own), Fault::WrongAnswer { .. }) = (found.case.problem, &found.fault)
    else {
        return Ok(None);
    };
    let other = if own == MergeRule::Sorted { MergeRule::Appended } else { MergeRule::Sorted };
    let (mut rng, mut votes) = (Rng::with_seed(0), [0; 2]);
    while votes.iter().all(|&count| count < VOTES_TO_WIN) {
        let case = plan::tiny(Problem::Collection(other), rng.u32(20..30), &mut rng).generate();
        if answers(&case) != answers(&Case { problem: found.case.problem, ..case.clone() }) {
            votes[usize::from(judge.run(&case)?.0.is_none())] += 1;
        }
    }
    Ok((votes[1] > votes[0]).then_some(other))
}
