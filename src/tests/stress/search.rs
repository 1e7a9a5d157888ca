//! The search for a first fault, and the report of a pass.

use std::cell::{Cell, RefCell};

use super::*;

#[test]
fn the_seed_chooses_the_inputs() {
    let first_inputs = |seed: u64| {
        let seen: RefCell<Vec<Case>> = RefCell::default();
        stress(&generated(1, seed), |case, _| {
            seen.borrow_mut().push(case.clone());
            if seen.borrow().len() > 20 {
                crash()
            } else {
                right(case)
            }
        });
        seen.take()[..20].to_vec()
    };
    assert_eq!(first_inputs(2), first_inputs(2));
    assert_ne!(first_inputs(2), first_inputs(3));
}

#[test]
fn a_pass_counts_every_round_and_names_the_slowest_and_the_largest() {
    let told = stress(&generated(2, 1), |case, _| {
        let mut run = right(case);
        match (case.size, case.operations.len()) {
            (1_000_000, 100) => run.used.memory = 77 * MB,
            (10, 300_000) => run.used.time = seconds(1.25),
            _ => {}
        }
        run
    });
    assert!(told.has_passed && (2400..2500).contains(&told.runs), "{told:?}");
    let command = "pigeon_swap --generate --shape random --size";
    told.says(&[
        &format!("all {} inputs passed", told.runs),
        &format!("took 1.25 s:\n  {command} 10 --operations 300000 "),
        &format!("was 77 MB:\n  {command} 1000000 --operations 100 "),
    ]);
}

#[test]
fn a_slow_first_run_is_mentioned_and_costs_no_input() {
    let runs = Cell::new(0);
    let told = stress(&options(), |case, limits| {
        runs.set(runs.get() + 1);
        match runs.get() {
            1 => Run { elapsed: seconds(8.0), ..endless(case, limits) },
            _ if case.size > 8 => crash(),
            _ => right(case),
        }
    });
    told.says(&["crash", "One time-out did not repeat", "--size 1 ", "compiling"]);
    assert!(runs.get() > 1000, "the tiny stage was not cut short");
}

#[test]
fn a_time_out_that_does_not_repeat_is_no_failure() {
    let (options, _file) = own("1 1\n3 1\n");
    let is_first = Cell::new(true);
    let told = stress(&options, |case, limits| {
        taking(if is_first.replace(false) { 1e6 } else { 0.001 }, case, limits)
    });
    assert!(told.says(&["passed, in 0.00 s and 2 MB", "did not repeat"]).has_passed);
}

/// At a quarter of a second each, 25 inputs pass the tiny stage's 6 s, and 17 the next one's 4 s.
#[test]
fn each_stage_has_its_own_time() {
    let told = stress(&options(), |case, limits| match case.size {
        1_000_000 => endless(case, limits),
        _ => Run { elapsed: seconds(0.25), ..right(case) },
    });
    told.says(&[&format!("answered {} inputs rightly", 25 + 17)]);
}

#[test]
fn time_outs_after_a_pass_are_counted_and_not_put_down_to_a_compiler() {
    let runs = Cell::new(0);
    let told = stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
        2 | 5 => endless(case, limits),
        10.. => crash(),
        _ => right(case),
    });
    told.says(&["2 time-outs did not repeat"]).omits(&["compiling"]);
}
