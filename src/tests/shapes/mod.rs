//! Each shape is legal, and each that a problem setter would write catches a faulty program that
//! no other shape does.
//!
//! The programs count their steps or their bytes, so nothing is timed. The inputs have a hundredth
//! of the statement's size and operations.

mod nests;
mod playlists;

use self::playlists::Flaw;
use super::{APPENDED, PIGEON_SWAP, SORTED};
use crate::cases::{Case, Shape};
use crate::problem::operation::Operation::{self, Merge, Move, Split, Swap};
use crate::problem::Problem;
use crate::tool::commands::stress::answers::answers;

#[test]
fn every_shape_is_legal_at_the_edges_of_the_statement() {
    for problem in [PIGEON_SWAP, SORTED] {
        let least = *problem.facts().sizes.start();
        let fewest = *problem.facts().counts.start();
        let (largest, _) = problem.largest();
        for shape in Shape::all(problem) {
            let small = (least..8).map(|size| (size, 300));
            for (size, count) in small.chain([(least, fewest), (largest, fewest), (3000, 30_000)]) {
                let case = shape.generate(problem, size, count, 9);
                assert_eq!((case.size, case.operations.len()), (size, count as usize));
                assert!(case.is_legal(), "{} {size} {count}", shape.name);
            }
        }
    }
}

/// The program has a buffer or a time limit of `room`, and `need` says how much an input takes.
/// The shapes are those that `--stress` tries at full size.
#[track_caller]
fn assert_only_catch(name: &str, problem: Problem, room: usize, need: impl Fn(&Case) -> usize) {
    let (size, count) = problem.largest();
    let mut catches = Vec::new();
    for shape in Shape::all(problem).iter().filter(|shape| !shape.is_specialised) {
        if need(&shape.generate(problem, size / 100, count / 100, 1)) > room {
            catches.push(shape.name);
        }
    }
    assert_eq!(catches, [name]);
}

fn input_bytes(case: &Case) -> usize {
    case.to_string().len()
}

fn output_bytes(case: &Case) -> usize {
    answers(case).iter().map(|answer| answer.number.to_string().len() + 1).sum()
}

/// The length of a log with an entry for each operation of one kind.
fn entries(is_logged: fn(&Operation) -> bool) -> impl Fn(&Case) -> usize {
    move |case| case.operations.iter().copied().filter(is_logged).count()
}

/// Each buffer is one short of the most that the statement allows, given one query.
#[test]
fn a_buffer_for_pigeon_swap_overflows() {
    let most = "10000 3000\n".len() + 2999 * "1 10000 10000\n".len() + "3 10000\n".len();
    assert_only_catch("widest", PIGEON_SWAP, most - 1, input_bytes);
    assert_only_catch("loudest", PIGEON_SWAP, 3000 * "10000\n".len() - 1, output_bytes);
    let real_moves = entries(|&next| matches!(next, Move { pigeon, nest } if pigeon != nest));
    assert_only_catch("most-moves", PIGEON_SWAP, 2997, real_moves);
    assert_only_catch("most-swaps", PIGEON_SWAP, 2998, entries(|next| matches!(next, Swap { .. })));
}

#[test]
fn a_buffer_for_collection_overflows() {
    let merges: usize = (1..1000).map(|tag| format!("2 1000 {tag}\n").len()).sum();
    let most = "1000 10000\n".len() + merges + 9001 * "1 1000 1000\n".len();
    assert_only_catch("widest", SORTED, most - 1, input_bytes);
    assert_only_catch("loudest", SORTED, 10_000 * "1000\n".len() - 1, output_bytes);
    assert_only_catch("most-merges", SORTED, 5498, entries(|next| matches!(next, Merge { .. })));
    assert_only_catch("most-splits", SORTED, 4998, entries(|next| matches!(next, Split { .. })));
}

#[test]
fn a_list_for_each_nest_is_too_slow() {
    let from_back = |case: &Case| nests::steps(case).searching_from_back;
    let from_front = |case: &Case| nests::steps(case).searching_from_front;
    let from_both = |case: &Case| nests::steps(case).searching_from_both_ends;
    let smaller_side = |case: &Case| nests::steps(case).moving_the_smaller_side;
    let following = |case: &Case| nests::steps(case).following_swaps;
    assert_only_catch("empty-front", PIGEON_SWAP, 800_000, from_back);
    assert_only_catch("empty-back", PIGEON_SWAP, 800_000, from_front);
    assert_only_catch("empty-random", PIGEON_SWAP, 50_000, from_both);
    assert_only_catch("two-crowds", PIGEON_SWAP, 100_000, smaller_side);
    assert_only_catch("carry", PIGEON_SWAP, 800_000, following);
}

#[test]
fn a_splay_tree_that_cuts_a_corner_is_too_slow() {
    for (name, flaw) in [
        ("read-front", Flaw::RotatesSinglyUnlessStepIs(-1)),
        ("read-back", Flaw::RotatesSinglyUnlessStepIs(1)),
        ("read-random", Flaw::WalksFromLastLookUp),
        ("read-same", Flaw::SplaysOnLeaving),
        ("empty-front", Flaw::SplitsWithoutSplayAtFront),
        ("empty-back", Flaw::SplitsWithoutSplayAtBack),
    ] {
        assert_only_catch(name, APPENDED, 800_000, |case| playlists::splay_steps(case, flaw));
    }
}

#[test]
fn a_list_of_runs_is_too_slow() {
    assert_only_catch("empty-random", SORTED, 30_000, playlists::steps_through_runs);
}
