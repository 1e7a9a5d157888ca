//! The tester itself fails after a fault was found, as when its temporary folder is gone.

use std::cell::RefCell;
use std::io;

use super::*;
use crate::tool::failure::Failure;

const NO_MORE_RUNS: &str = "and then could make no more runs: the disk?is full.";

/// The tester manages only so many runs.
fn failing_after(
    runs: usize,
    problem: Problem,
    input: &str,
    program: impl Fn(&Case, &Limits) -> Run,
) -> Result<Conclusion, Failure> {
    let (options, _file) = own(input);
    let made = Cell::new(0);
    let program = |case: &Case, limits: &Limits| {
        if made.replace(made.get() + 1) >= runs {
            return Err(io::Error::other("the disk\nis full"));
        }
        Ok(program(case, limits))
    };
    test(problem, &options, &program, &|| Duration::ZERO)
}

/// The inputs that are printed when the tester fails after one run, after two, and so on.
fn printed_at_each_step<P: Fn(&Case, &Limits) -> Run>(
    problem: Problem,
    input: &str,
    title: &str,
    new_program: impl Fn() -> P,
) -> Vec<Case> {
    let (options, _file) = own(input);
    let all_runs = stress_problem(problem, &options, new_program()).runs;
    let printed = (1..all_runs).map(|runs| {
        let conclusion = failing_after(runs, problem, input, new_program()).unwrap();
        let report = conclusion.report;
        assert!(!conclusion.has_passed && report.starts_with(title), "{runs}: {report}");
        assert!(report.contains(NO_MORE_RUNS), "{runs}: {report}");
        conclusion.printed.unwrap()
    });
    printed.collect()
}

#[test]
fn the_fault_and_its_simplest_input_so_far_are_reported() {
    let input = "9 5\n2 3 9\n1 4 4\n2 5 7\n3 9\n3 2\n";
    let faults: [(Imitation, &str); 4] = [
        (|case, _| wrong(case), "wrong answer on"),
        (|_, _| crash(), "crash on"),
        (endless, "time-out on"),
        (|case, limits| Run { output: Vec::new(), ..late(case, limits) }, "time-out on"),
    ];
    for (fault, title) in faults {
        let printed = printed_at_each_step(PIGEON_SWAP, input, title, || on_two_swaps(fault));
        assert!(printed.iter().all(|case| swaps(case) == 2));
        assert_eq!(printed[0].to_string(), input);
        assert_eq!(printed.last().unwrap().to_string(), TWO_SWAPS);
    }
}

#[test]
fn a_fault_is_reported_if_the_tester_fails_while_it_checks_the_merge_rule() {
    let new_program = || |case: &Case, _: &Limits| wrong(case);
    let printed =
        printed_at_each_step(SORTED, "2 2\n1 1 1\n1 1 1\n", "wrong answer on", new_program);
    assert!(printed.len() > 10);
}

/// With one swap the program takes a second, which only the hasty limit mistakes for a hang.
#[test]
fn an_input_that_failed_only_in_haste_is_not_reported() {
    let new_program = || {
        |case: &Case, limits: &Limits| taking([0.001, 1.0, 1e6][swaps(case).min(2)], case, limits)
    };
    let printed = printed_at_each_step(PIGEON_SWAP, TWO_SWAPS, "time-out on", new_program);
    assert!(printed.iter().all(|case| swaps(case) == 2));
}

/// At the least size only the first run crashes, so the tester goes on to try the first size.
#[test]
fn a_crash_keeps_its_least_input_until_a_larger_one_proves_steady() {
    let new_program = || {
        let seen = RefCell::new(Vec::new());
        move |case: &Case, _: &Limits| {
            seen.borrow_mut().push(case.size);
            let is_new = seen.borrow().iter().filter(|&&size| size == case.size).count() == 1;
            if is_new || case.size == 50 {
                crash()
            } else {
                right(case)
            }
        }
    };
    let printed = printed_at_each_step(PIGEON_SWAP, "50 1\n3 1\n", "crash on", new_program);
    assert_eq!(printed.last().unwrap().size, 1);
}

/// The printed input has had no reruns, so it may not show the fault as well as the first did.
#[test]
fn the_report_gives_the_input_that_first_failed() {
    let program = on_two_swaps(|case, _| wrong(case));
    let report = failing_after(1, PIGEON_SWAP, TWO_SWAPS, &program).unwrap().report;
    assert!(report.contains("This is the input on which it first failed:"), "{report}");
    let (options, _file) = own(TWO_SWAPS);
    stress(&options, &program).omits(&["first failed"]);
}

/// The tester fails before shrinking has begun.
#[test]
fn the_report_does_not_speak_of_shrinking() {
    let report = failing_after(1, PIGEON_SWAP, TWO_SWAPS, endless).unwrap().report;
    assert!(report.contains(NO_MORE_RUNS) && !report.contains("Shrinking"), "{report}");
}

#[test]
fn a_long_input_is_not_put_down_to_the_fault() {
    let report = failing_after(1, PIGEON_SWAP, &reports(3000), |_, _| crash()).unwrap().report;
    assert!(report.contains(NO_MORE_RUNS) && !report.contains("long input"), "{report}");
}

/// The reruns might have shown it to be a cold start.
#[test]
fn a_run_that_was_late_but_right_gets_no_verdict_without_its_reruns() {
    for runs in [1, 2] {
        let failure = failing_after(runs, PIGEON_SWAP, TWO_SWAPS, late).err().unwrap();
        assert_eq!(failure.exit_code(true), 2);
        assert!(failure.message("", None, true).unwrap().contains("late but right"));
    }
    assert!(!failing_after(3, PIGEON_SWAP, TWO_SWAPS, late).unwrap().has_passed);
}
