//! A time-out stands only if later runs agree with it.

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
        scripted(count, "hh.h.").says(&["failed 1 of 10 reruns"]).omits(&["No input has passed"]);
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
        0 | 1 | 100 => Run { elapsed: seconds(8.0), ..endless(case, limits) },
        _ if case.size > 8 => crash(),
        _ => right(case),
    });
    told.says(&["crash", "2 time-outs were not counted", "--size 1 --operations 1 "]);
    assert!(runs.get() > 1000, "the tiny stage was not cut short");
}
