//! Recognises a Collection program that follows the other merge rule.

use super::answers::answers;
use super::fault::Fault;
use super::judge::{Finding, Judge, Verdict};
use super::plan::Planner;
use crate::cases::Case;
use crate::problem::{MergeRule, Problem};
use crate::tool::failure::Failure;

const VOTES_TO_WIN: usize = 5;
/// Which of the plan's tiny inputs to draw: these are long enough to tell the rules apart.
const TINY_INDEXES: std::ops::Range<u32> = 20..30;

/// The other merge rule, if the program sides with it on most inputs that tell the rules apart.
/// One input would not do, since any slip may give the other rule's answer by chance.
pub fn detect(
    judge: Judge<'_>,
    found: &Finding,
    has_time: impl Fn() -> bool,
) -> Result<Option<MergeRule>, Failure> {
    let own = found.case.problem;
    let other = match own {
        Problem::PigeonSwap => return Ok(None),
        Problem::Collection(MergeRule::Sorted) => MergeRule::Appended,
        Problem::Collection(MergeRule::Appended) => MergeRule::Sorted,
    };
    if !matches!(found.fault, Fault::WrongAnswer { .. }) {
        return Ok(None);
    }

    let mut planner = Planner::new(Problem::Collection(other), 0);
    let mut votes_for: usize = 0;
    let mut votes_against: usize = 0;
    for index in TINY_INDEXES.cycle() {
        if !has_time() {
            return Ok(None);
        }
        let case = planner.tiny(index).generate();
        if answers(&case) == answers(&Case { problem: own, ..case.clone() }) {
            continue;
        }
        if let Verdict::Passed(_) = judge.run(&case)? {
            votes_for += 1;
        } else {
            votes_against += 1;
        }
        if votes_for.max(votes_against) == VOTES_TO_WIN {
            break;
        }
    }
    Ok((votes_for > votes_against).then_some(other))
}
