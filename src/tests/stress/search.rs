//! The search for a first fault, and the report of a pass.

use std::cell::RefCell;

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
    assert!(told.has_passed && (2340..2440).contains(&told.runs), "{told:?}");
    let command = "pigeon_swap --generate --shape random --size";
    told.says(&[
        &format!("all {} inputs passed", told.runs),
        &format!("took 1.25 s:\n  {command} 10 --operations 300000 "),
        &format!("was 77 MB:\n  {command} 1000000 --operations 100 "),
    ]);
}

/// At a quarter of a second each, 25 inputs pass the tiny stage's 6 s, and 17 the next one's 4 s.
/// The 12 large ones are never cut short.
#[test]
fn each_stage_has_its_own_time() {
    let told = stress(&options(), |case, limits| match case.size {
        1_000_000 => endless(case, limits),
        _ => Run { elapsed: seconds(0.25), ..right(case) },
    });
    told.says(&[&format!("answered {} inputs rightly", 25 + 17 + 12)]);
}

#[test]
fn a_slow_program_meets_its_crash_before_full_size() {
    let told = stress(&options(), |case, limits| {
        let run = match case.operations.len() {
            100_001.. => endless(case, limits),
            1001.. if case.size > 1000 => crash(),
            _ => right(case),
        };
        Run { elapsed: seconds(0.2), ..run }
    });
    told.says(&["crash on an input with the header `4000 12000`", "got to the header", " 1001`"]);
}
