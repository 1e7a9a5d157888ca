//! From the first fault to the input that is printed.

use std::cell::Cell;
use std::io;

use super::*;
use crate::tool::failure::Failure;

#[test]
fn shrinking_keeps_the_kind_of_fault() {
    let has_failed = Cell::new(false);
    let told = stress(&options(), |case, _| {
        if swaps(case) >= 2 {
            has_failed.set(true);
            wrong(case)
        } else if has_failed.get() {
            crash()
        } else {
            right(case)
        }
    });
    assert_eq!(told.says(&["wrong answer"]).input, "2 3\n2 1 2\n2 1 2\n3 1\n");
}

#[test]
fn a_long_trace_shows_its_last_steps() {
    let told = stress(&options(), |case, _| if moves(case) >= 20 { crash() } else { right(case) });
    assert_eq!(told.input.lines().count(), 1 + 21);
    told.says(&["the 9 operations before", "#10 ", "#21 "]).omits(&["#9 ", "starts in"]);
}

#[test]
fn an_input_is_printed_up_to_300_operations() {
    for (needed, lines) in [(300, 301), (301, 0)] {
        let told =
            stress(
                &options(),
                |case, _| {
                    if case.operations.len() >= needed {
                        crash()
                    } else {
                        right(case)
                    }
                },
            );
        assert_eq!(told.input.lines().count(), lines);
        assert_eq!(told.report.contains("--generate"), lines == 0);
    }
}

#[test]
fn an_endless_loop_is_shrunk_in_haste() {
    let patient_hangs = Cell::new(0);
    let told = stress(&options(), |case, limits| {
        if swaps(case) < 2 {
            return right(case);
        }
        patient_hangs.set(patient_hangs.get() + usize::from(limits.time > seconds(0.3)));
        endless(case, limits)
    });
    told.says(&["time-out", "endless loop", "--generate"]).omits(&["reruns"]);
    assert_eq!(told.input, "2 3\n2 1 2\n2 1 2\n3 1\n");
    assert!(patient_hangs.get() <= 3, "{patient_hangs:?}");
}

/// After its first hang the program takes a second, which only the hasty limit mistakes for one.
#[test]
fn a_shrunk_time_out_must_hold_under_the_real_limit() {
    let has_hung = Cell::new(false);
    let told = stress(&options(), |case, limits| {
        has_hung.set(has_hung.get() || swaps(case) >= 2);
        match swaps(case) {
            2.. => endless(case, limits),
            _ if has_hung.get() => taking(1.0, case, limits),
            _ => right(case),
        }
    });
    assert!(told.input.lines().skip(1).filter(|line| line.starts_with("2 ")).count() >= 2);
}

#[test]
fn the_hasty_limit_allows_for_a_slow_start() {
    let told = stress(&options(), |case, limits| {
        if swaps(case) >= 2 {
            endless(case, limits)
        } else {
            taking(0.6, case, limits)
        }
    });
    assert_eq!(told.input, "2 3\n2 1 2\n2 1 2\n3 1\n");
}

#[test]
fn a_failure_to_run_the_program_while_shrinking_is_an_error() {
    let runs_since_fault = Cell::new(0);
    let program = |case: &Case, _: &Limits| {
        if runs_since_fault.get() == 0 && swaps(case) < 2 {
            return Ok(right(case));
        }
        runs_since_fault.set(runs_since_fault.get() + 1);
        if runs_since_fault.get() == 2 {
            Err(io::Error::other("the disk is full"))
        } else {
            Ok(crash())
        }
    };
    assert!(matches!(test(Problem::PigeonSwap, &options(), &program), Err(Failure::Start(_))));
}
