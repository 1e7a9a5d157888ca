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
    let runs = Cell::new(0);
    let told = stress(&generated(2, 1), |case, _| {
        runs.set(runs.get() + 1);
        let mut run = right(case);
        match (case.size, case.operations.len()) {
            (1_000_000, 100) => run.used.memory = 77 * MB,
            (10, 300_000) => run.used.time = seconds(1.25),
            _ => {}
        }
        run
    });
    assert!(told.has_passed && (2400..2500).contains(&runs.get()), "{runs:?} {told:?}");
    let command = "pigeon_swap --generate --shape random --size";
    told.says(&[
        &format!("all {} inputs passed", runs.get()),
        &format!("took 1.25 s:\n  {command} 10 --operations 300000 "),
        &format!("was 77 MB:\n  {command} 1000000 --operations 100 "),
    ]);
}

#[test]
fn a_quadratic_solution_times_out_and_its_input_is_only_named() {
    let told = stress(&options(), |case, limits| {
        taking(1e-9 * f64::from(case.size) * swaps(case) as f64, case, limits)
    });
    told.says(&["time-out", "over 2 s", "--size 1000000 --operations 300000"]);
    assert_eq!(told.omits(&["endless", "What should happen", "Kattis"]).input, "");
}
