//! The hint on input.txt and templates, for a program that never reads its input.

use super::*;

const UNREAD: &str = "seems never to have read its input";

fn without_reading(program: impl Fn(&Case, &Limits) -> Run) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| Run { has_touched_input: false, ..program(case, limits) }
}

/// The answer is 1. Each output is wrong, missing or too long, and one comes with a complaint.
#[test]
fn wrong_output_from_a_program_that_never_read_is_put_down_to_that() {
    let (options, _file) = own(&reports(1));
    for (output, errors, time) in
        [("7", "", 0.0), ("", "", 0.0), ("1 2", "", 0.0), ("", "error", 0.0), ("7", "", 3.0)]
    {
        for has_touched_input in [false, true] {
            let mut run = Run { output: output.into(), errors: errors.into(), ..Run::default() };
            run.has_touched_input = has_touched_input;
            run.used.time = seconds(time);
            let told = stress(&options, |_, _| run.clone());
            if has_touched_input {
                told.omits(&[UNREAD]);
            } else {
                told.says(&[UNREAD]).omits(&["flush"]);
                told.says(&["`-DONLINE_JUDGE`", "`java -DONLINE_JUDGE=true`"]);
            }
        }
    }
}

/// A program that is built with it would pass here, and fail on Kattis.
#[test]
fn for_collection_the_advice_is_not_to_define_online_judge() {
    for problem in [SORTED, APPENDED] {
        let told = stress_problem(problem, &options(), |_, _| Run::default());
        told.says(&["Java templates", "Kattis is not known to define it", "take the file out"])
            .omits(&["-DONLINE"]);
    }
}

/// Many programs fill their tables first, and can crash there. One that names its fault gets the
/// same hint, since a missing file can cause that fault too.
#[test]
fn the_hint_allows_for_a_failure_before_reading_as_well_as_for_a_file() {
    for problem in [PIGEON_SWAP, SORTED, APPENDED] {
        for errors in ["", "Assertion `n > 0' failed."] {
            let program = without_reading(|_, _| Run { errors: errors.into(), ..crash() });
            stress_problem(problem, &options(), program).says_in_order(&[
                UNREAD,
                "Does it fail before it reads, or open a file?",
                "templates open input.txt",
            ]);
        }
    }
}

#[test]
fn any_fault_gets_the_hint_if_no_run_has_touched_its_input() {
    let faults: [(Imitation, &str); 6] = [
        (|_, _| crash(), "crash on"),
        (floods, "too much output on"),
        (recurses, "runaway stack on"),
        (|_, limits| growing(2000.0, false, limits), "memory limit exceeded on"),
        (endless, "time-out on"),
        (blocked, "time-out on"),
    ];
    for (fault, title) in faults {
        stress(&options(), without_reading(fault)).says(&[title, UNREAD, "`-DONLINE_JUDGE`"]);
        stress(&options(), fault).says(&[title]).omits(&[UNREAD, "templates"]);
    }
}

#[test]
fn the_hint_comes_after_a_slow_start_and_before_undefined_behaviour() {
    stress(&options(), without_reading(|_, _| crash()))
        .says_in_order(&[UNREAD, "undefined behaviour"]);
    stress(&options(), endless_before_reading).says_in_order(&[
        "slow to start",
        UNREAD,
        "loop before it reads",
        "undefined behaviour",
    ]);
}

/// A saved input.txt can happen to suit the first inputs.
#[test]
fn a_pass_does_not_take_the_hint_away() {
    let told = stress(&options(), without_reading(on_two_swaps(|_, _| crash())));
    assert_eq!(told.says(&[UNREAD]).input, TWO_SWAPS);
}

/// Only one run touches its input: the first of the search, or one of those that shrink the input.
#[test]
fn any_one_run_that_touches_its_input_takes_the_hint_away() {
    let (options, _file) = own(&reports(20));
    for reading_run in [0, 1] {
        let runs = Cell::new(0);
        let told = stress(&options, |case, _| Run {
            has_touched_input: runs.replace(runs.get() + 1) == reading_run,
            ..wrong(case)
        });
        told.says(&["wrong answer on"]).omits(&[UNREAD]);
    }
}
