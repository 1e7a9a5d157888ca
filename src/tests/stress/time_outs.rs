//! A time-out is forgiven only if that run ended rightly, its reruns pass, and there is an excuse.

use std::cell::Cell;

use super::*;

/// A small input and a long one, which are narrowed down in different ways.
const COUNTS: [usize; 2] = [1, 3000];

/// Tests a program whose runs on the whole input go as `script` says, one letter for each:
/// `h` hangs, `l` is late but right, `x` is late and wrong, `w` is wrong, and `.` is right.
/// The script's last letter repeats.
fn scripted(count: usize, script: &str) -> Told {
    let (options, _file) = own(&format!("2 {count}\n{}", "3 2\n".repeat(count)));
    let runs = Cell::new(0);
    stress(&options, |case, limits| {
        if case.to_string().matches("3 2\n").count() < count || limits.time < seconds(2.0) {
            return right(case);
        }
        match script.as_bytes()[runs.replace(runs.get() + 1).min(script.len() - 1)] {
            b'h' => endless(case, limits),
            b'l' => late(case, limits),
            b'x' => Run { output: wrong(case).output, ..late(case, limits) },
            b'w' => wrong(case),
            _ => right(case),
        }
    })
}

/// Tests a program that acts as `usual`, but as `fault` on the runs with these numbers. It crashes
/// on the first input with over 8 pigeons, which ends the search early.
fn unlucky(
    usual: impl Fn(&Case, &Limits) -> Run,
    unlucky_runs: &[usize],
    fault: Imitation,
) -> Told {
    let runs = Cell::new(0);
    stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
        run if unlucky_runs.contains(&run) => fault(case, limits),
        _ if case.size > 8 => crash(),
        _ => usual(case, limits),
    })
}

fn working(work: f64) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| taking(work, case, limits)
}

/// The right answers after waiting so long, unless the limit comes first.
fn waiting(wait: f64, case: &Case, limits: &Limits) -> Run {
    if seconds(wait) > limits.idle_time {
        return blocked(case, limits);
    }
    let mut run = right(case);
    run.used.idle_time = seconds(wait);
    run
}

fn stalled(case: &Case, limits: &Limits) -> Run {
    waiting(9.0, case, limits)
}

/// Each of these would be an excuse for a run that ended: a cold start, reruns near the limit, or
/// next to no CPU time.
#[test]
fn a_run_that_had_to_be_stopped_has_no_excuse() {
    let hangs: [(f64, usize, Imitation); 4] =
        [(0.001, 150, endless), (0.001, 0, endless), (1.9, 150, endless), (0.001, 150, blocked)];
    for (work, run, fault) in hangs {
        let told = unlucky(working(work), &[run], fault);
        told.says(&["time-out on", "had still not ended", "failed 0 of 10 reruns", "random seed"]);
        assert!(!told.omits(&["not counted"]).input.is_empty());
    }
    unlucky(working(1.9), &[150, 152], endless).says(&["1 of 10 reruns", "endless loop"]);
}

#[test]
fn a_hang_on_the_users_own_input_stands_whatever_comes_before_or_after_it() {
    for count in COUNTS {
        for script in ["h.", "hh.", "h.h.", "h..h.", "lh.", "hw"] {
            let told = scripted(count, script);
            told.says(&["time-out on", "had still not ended"]).omits(&["not counted"]);
            assert!(!told.has_passed);
        }
        scripted(count, "hw")
            .says(&["A rerun kept to the time limit, but failed too: wrong answer."]);
        scripted(count, "h.h.").says(&["failed 1 of 10 reruns"]).omits(&["slow to start"]);
    }
}

#[test]
#[cfg(unix)]
fn a_late_run_of_a_quick_program_stands() {
    for (runs, reruns) in [(&[150][..], "0 of 10"), (&[1], "0 of 10"), (&[150, 151], "1 of 11")] {
        let told = unlucky(working(0.49), runs, late);
        told.says(&["time-out on", "rightly in 3.00 s", reruns, "random seed"]);
        told.omits(&["not counted", "loop"]);
    }
}

#[test]
fn a_busy_machine_is_forgiven_if_the_reruns_take_a_good_part_of_the_limit() {
    let mention =
        "2 time-outs were not counted, since later runs were in time. The first took 3.00 s";
    unlucky(working(0.51), &[150, 300, 301], late).says(&["crash on", mention]);
}

#[test]
#[cfg(unix)]
fn a_busy_machine_is_forgiven_if_the_reruns_wait_for_a_good_part_of_their_time() {
    for (wait, title) in [(2.1, "crash on"), (1.9, "time-out on")] {
        unlucky(|case, limits| waiting(wait, case, limits), &[150], late).says(&[title]);
    }
}

#[test]
fn any_one_rerun_near_the_limit_is_enough() {
    for near in 151..=153 {
        let runs = Cell::new(0);
        let told = stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
            150 => late(case, limits),
            run if run == near => taking(1.0, case, limits),
            _ if case.size > 8 => crash(),
            _ => right(case),
        });
        told.says(&["crash on", "One time-out was not counted"]);
    }
}

#[test]
fn every_stall_that_ends_is_forgiven() {
    let told = unlucky(working(0.001), &[150, 300, 301, 500], stalled);
    told.says(&["crash on", "3 time-outs were not", "took 0.00 s and 9.00 s of waiting"]);
}

#[test]
#[cfg(unix)]
fn a_program_that_works_long_and_then_waits_has_not_stalled() {
    let works_and_waits = |case: &Case, limits: &Limits| {
        let mut run = stalled(case, limits);
        run.used.time = seconds(1.0);
        run
    };
    unlucky(working(0.001), &[150], works_and_waits).says(&["time-out on"]);
}

/// Each operation takes a fifth of a second at the largest size, so ten are at the very limit.
#[test]
fn a_program_that_is_only_slow_is_not_told_of_an_endless_loop_or_a_seed() {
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
        // Only a rerun that ends shows that it is not stuck.
        assert_eq!(told.says(&["usual causes"]).report.contains("may be stuck"), is_steady);
    }
    let told = unlucky(working(1.9), &[150, 152], late);
    told.says(&["time-out on"]).omits(&["loop", "random seed"]);
}

#[test]
fn a_right_program_passes_after_slow_first_runs() {
    for count in COUNTS {
        for script in ["l.", "ll."] {
            let told = scripted(count, script);
            told.says(&["passed, in 0.00 s and 2 MB", "One time-out was not", "It took 3.00 s"]);
            assert!(told.omits(&["loop", "--generate"]).has_passed, "{count} {script}");
        }
    }
}

#[test]
fn a_cold_start_is_not_forgiven_if_it_is_wrong_or_a_later_rerun_is_late() {
    for count in COUNTS {
        for script in ["x.", "lx.", "l.l.", "l..h.", "ll...l.", "ll.........l."] {
            let told = scripted(count, script);
            assert!(!told.says(&["time-out on"]).omits(&["not counted"]).has_passed);
        }
    }
}

#[test]
fn a_late_and_wrong_rerun_is_not_hidden_behind_a_right_run() {
    for count in COUNTS {
        for script in ["lx", "lx."] {
            scripted(count, script).says(&["after 3.00 s: wrong answer"]).omits(&["rightly"]);
        }
    }
}

#[test]
fn a_fault_behind_slow_first_runs_is_reported_in_their_place() {
    for count in COUNTS {
        for script in ["lw", "xw", "llw", "ll.w"] {
            scripted(count, script).says(&["wrong answer on", "One time-out was not counted"]);
        }
    }
}

#[test]
fn the_search_goes_on_after_time_outs_and_loses_no_input() {
    let runs = Cell::new(0);
    let told = stress(&options(), |case, limits| match runs.replace(runs.get() + 1) {
        0 | 1 => Run { elapsed: seconds(8.0), ..late(case, limits) },
        100 => Run { elapsed: seconds(9.0), ..stalled(case, limits) },
        _ if case.size > 8 => crash(),
        _ => right(case),
    });
    told.says(&["crash", "2 time-outs were not counted", "--size 1 --operations 1 "]);
    assert!(runs.get() > 1000, "the tiny stage was not cut short");
}
