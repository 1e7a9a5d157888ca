//! A time-out is forgiven only if its reruns pass, and there is an excuse for it.

use std::cell::Cell;

use super::*;

/// A small input and a long one, which are narrowed down in different ways.
const COUNTS: [usize; 2] = [1, 3000];

/// Tests a program whose runs on the whole input go as `script` says, one letter for each:
/// `h` hangs, `w` is wrong, and `.` is right. The script's last letter repeats.
fn scripted(count: usize, script: &str) -> Told {
    let (options, _file) = own(&format!("2 {count}\n{}", "3 2\n".repeat(count)));
    let runs = Cell::new(0);
    stress(&options, |case, limits| {
        if case.to_string().matches("3 2\n").count() < count || limits.time < seconds(2.0) {
            return right(case);
        }
        match script.as_bytes()[runs.replace(runs.get() + 1).min(script.len() - 1)] {
            b'h' => endless(case, limits),
            b'w' => wrong(case),
            _ => right(case),
        }
    })
}

/// Tests a program that usually takes `work` seconds, and on the runs with these numbers goes wrong
/// by `fault`. It crashes on the first input with over 8 pigeons, which ends the search early.
fn unlucky(work: f64, unlucky_runs: &[usize], fault: fn(&Case, &Limits) -> Run) -> Told {
    let runs = Cell::new(0);
    stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
        run if unlucky_runs.contains(&run) => fault(case, limits),
        _ if case.size > 8 => crash(),
        _ => taking(work, case, limits),
    })
}

#[test]
#[cfg(unix)]
fn a_rare_hang_of_a_quick_program_stands() {
    for (runs, reruns) in [(&[150][..], "0 of 10"), (&[1], "0 of 10"), (&[150, 151], "1 of 11")] {
        let told = unlucky(0.49, runs, endless);
        told.says(&[
            "time-out on",
            &format!("It failed {reruns} reruns"),
            "endless loop",
            "random seed",
        ]);
        assert!(!told.omits(&["not counted"]).input.is_empty());
    }
}

#[test]
fn a_busy_machine_is_forgiven_if_the_reruns_take_a_good_part_of_the_limit() {
    unlucky(0.51, &[150, 300, 301], endless).says(&["crash on", "2 time-outs were not counted"]);
}

#[test]
fn only_the_first_stall_is_forgiven() {
    unlucky(0.001, &[150], stalled).says(&["crash on", "One time-out was not counted"]);
    unlucky(0.001, &[150, 300], stalled).says(&["time-out on", "0 of 10", "One time-out was not"]);
    unlucky(0.001, &[150, 151], stalled).says(&["time-out on", "1 of 11"]);
}

#[test]
#[cfg(unix)]
fn a_program_that_works_long_and_then_blocks_has_not_stalled() {
    let blocks = |case: &Case, limits: &Limits| {
        let mut run = stalled(case, limits);
        run.used.time = seconds(1.0);
        run
    };
    unlucky(0.001, &[150], blocks).says(&["time-out on"]);
}

/// Each operation takes a fifth of a second at the largest size, so ten are at the very limit.
#[test]
fn a_program_that_is_only_slow_is_not_told_of_a_loop_or_a_seed() {
    let (options, _file) = own(&format!("1000000 100\n{}", "3 1000000\n".repeat(100)));
    for is_steady in [true, false] {
        let is_lucky = Cell::new(true);
        let told = stress(&options, |case, limits| {
            let work = match (case.size, case.operations.len()) {
                (1_000_000, 11..) => 600.0,
                (1_000_000, 10) if limits.time < seconds(2.0) => 2.1,
                (1_000_000, 10) if !is_steady && !is_lucky.replace(!is_lucky.get()) => 1.9,
                (1_000_000, 10) => 2.1,
                _ => 0.001,
            };
            taking(work, case, limits)
        });
        told.says(&["time-out on an input with the header `1000000 10`"])
            .omits(&["loop", "random seed"]);
        assert_eq!(told.report.contains("reruns"), !is_steady);
    }
    unlucky(1.9, &[150, 152], endless).says(&["time-out on"]).omits(&["loop", "random seed"]);
}

#[test]
fn a_right_program_passes_after_slow_first_runs() {
    for count in COUNTS {
        for script in ["h.", "hh."] {
            let told = scripted(count, script);
            told.says(&["passed, in 0.00 s and 2 MB", "One time-out was not counted"]);
            assert!(told.omits(&["loop", "--generate"]).has_passed, "{count} {script}");
        }
    }
}

#[test]
fn a_program_that_hangs_on_some_reruns_fails() {
    for count in COUNTS {
        for script in ["h.h.", "h..h.", "hh...h.", "hh.........h."] {
            let told = scripted(count, script);
            assert!(!told.says(&["time-out on"]).omits(&["not counted"]).has_passed);
        }
        scripted(count, "hh.h.").says(&["failed 2 of 10 reruns"]).omits(&["No input has passed"]);
    }
}

#[test]
fn a_fault_behind_slow_first_runs_is_reported_in_their_place() {
    for count in COUNTS {
        for script in ["hw", "hhw", "hh.w"] {
            scripted(count, script).says(&["wrong answer on", "One time-out was not counted"]);
        }
    }
}

#[test]
fn the_search_goes_on_after_time_outs_and_loses_no_input() {
    let runs = Cell::new(0);
    let told = stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
        0 | 1 => Run { elapsed: seconds(8.0), ..endless(case, limits) },
        100 => Run { elapsed: seconds(8.0), ..stalled(case, limits) },
        _ if case.size > 8 => crash(),
        _ => right(case),
    });
    told.says(&["crash", "2 time-outs were not counted", "--size 1 --operations 1 "]);
    assert!(runs.get() > 1000, "the tiny stage was not cut short");
}
