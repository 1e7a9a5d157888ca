//! Programs that run into a limit: slow ones, endless loops and endless recursion.

use std::cell::Cell;

use super::*;

#[test]
fn an_endless_loop_is_shrunk_in_haste() {
    let patient_hangs = Cell::new(0);
    let program = on_two_swaps(|case, limits| {
        patient_hangs.set(patient_hangs.get() + usize::from(limits.time > seconds(0.3)));
        endless(case, limits)
    });
    let told = stress(&Options { seconds: 60.0, ..options() }, program);
    told.says(&["time-out", "endless loop", "--generate"]).omits(&["reruns"]);
    assert_eq!(told.input, TWO_SWAPS);
    // The first run, its two reruns, and the one that confirms the shrunk input.
    assert!(patient_hangs.get() <= 4, "{patient_hangs:?}");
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
fn the_hasty_limits_allow_for_a_slow_start_and_a_large_runtime() {
    let told = stress(&options(), |case, limits| {
        let mut run = taking(if swaps(case) >= 2 { 1e6 } else { 0.6 }, case, limits);
        run.used.memory = 100 * MB;
        run
    });
    assert_eq!(told.input, TWO_SWAPS);
}

/// Any run on so many operations takes longer than a hasty run on a few may.
#[test]
fn an_endless_loop_in_a_large_file_is_shrunk() {
    let reports = "3 7\n".repeat(30_000);
    let (options, file) = own(&format!("5000 60002\n{reports}2 7 9\n2 9 11\n{reports}"));
    let told = stress(&options, |case, limits| match swaps(case) {
        2.. => endless(case, limits),
        _ => taking(0.3 + 5e-6 * case.operations.len() as f64, case, limits),
    });
    assert_eq!(told.says(&["endless loop", file.path().to_str().unwrap()]).input, TWO_SWAPS);
}

/// The time runs out first, or the memory, or the stack.
#[test]
fn endless_recursion_is_named_whichever_limit_stops_it() {
    for (speed, megabytes) in [(100.0, 1024), (2000.0, 512), (2000.0, 4096)] {
        let large_runs = Cell::new(0);
        let program = on_two_swaps(|_, limits| {
            let run = growing(speed, true, limits);
            large_runs.set(large_runs.get() + usize::from(run.used.memory > 150 * MB));
            run
        });
        let told = stress(&Options { megabytes, ..options() }, program);
        told.says(&["runaway stack", "endless recursion"]).omits(&["loop", "reruns"]);
        assert_eq!(told.says(&["missing `return`"]).input, TWO_SWAPS);
        assert_eq!(large_runs.get(), 2, "only the first run and the confirming one are slow");
    }
}

/// Under the default limit a sanitizer is stopped before it prints its frames, and sometimes before
/// it says anything.
#[test]
fn a_runaway_stack_gets_the_limit_under_which_a_sanitizer_names_the_line() {
    let limit = "--stress --memory-limit 2048 -- COMMAND";
    let complaint = "==7==ERROR: AddressSanitizer: stack-overflow on address";
    for (errors, is_build_advised) in [("", true), (complaint, false)] {
        let program =
            on_two_swaps(|case, limits| Run { errors: errors.into(), ..recurses(case, limits) });
        let told = stress(&options(), program);
        told.says_in_order(&["runaway stack on", "sanitizer to name the line", limit]);
        assert_eq!(told.report.contains("-fsanitize"), is_build_advised, "{}", told.report);
    }
    let fills_the_heap = on_two_swaps(|_, limits| growing(2000.0, false, limits));
    stress(&options(), fills_the_heap).says(&["memory limit exceeded on"]).omits(&[limit]);
}

/// When the time runs out the stack has 100 MB, which a right program may need on a large input.
#[test]
fn on_a_large_input_only_overtime_tells_deep_recursion_from_endless() {
    let (options, _file) = own("1000 1\n3 1\n");
    let options = Options { seconds: 1.0, ..options };
    for (ends, title) in [(true, "time-out on"), (false, "runaway stack on")] {
        let told = stress(&options, |case, limits| {
            if case.size < 1000 {
                return right(case);
            }
            if ends && limits.time > seconds(1.0) {
                let used = growing(100.0, true, &Limits { time: seconds(2.0), ..*limits }).used;
                return Run { used, ..right(case) };
            }
            growing(100.0, true, limits)
        });
        told.says(&[title]);
    }
}

/// When overtime ends, the stack has 100 MB. That is too much only for the shrunk input.
#[test]
fn a_run_that_was_stopped_may_prove_to_be_endless_recursion_once_it_is_shrunk() {
    let (options, _file) = own("1000 3\n2 7 9\n2 9 11\n3 7\n");
    let program = on_two_swaps(|_, limits| growing(100.0, true, limits));
    let told = stress(&Options { seconds: 0.2, ..options }, program);
    assert_eq!(told.says(&["runaway stack on", "had still not ended"]).input, TWO_SWAPS);
}

/// Wide frames fill the stack with little memory, and very wide ones before the first look at it.
#[test]
#[cfg(unix)]
fn a_segmentation_fault_names_the_stack_as_a_fact_or_as_a_guess() {
    let (fact, guess) = (["runaway stack on", "900 MB"], ["crash on", "may be a stack overflow"]);
    for (stack, memory, grew_at, words) in [
        (900, 512, 1.0, fact),
        (900, 1000, 0.1, fact),
        (900, 512, 0.1, guess),
        (900, 100, 1.0, guess),
        (600, 600, 1.0, guess),
        (0, 2, 0.0, guess),
    ] {
        let program = on_two_swaps(|_, _| {
            let mut run = Run { status: status_from_number(11), ..Run::default() };
            run.used.time = seconds(1.0);
            run.used.stack = stack * MB;
            run.used.memory = memory * MB;
            run.used.stack_grew_at = seconds(grew_at);
            run
        });
        let told = stress(&options(), program);
        assert_eq!(told.says(&words).says(&["endless recursion"]).input, TWO_SWAPS);
    }
}

/// Under `ulimit -d` the supervisor leaves the stack unlimited.
#[test]
fn a_stack_beyond_the_judges_is_a_runaway_however_little_memory_it_takes() {
    let mut run = crash();
    run.used.stack = 5000 * MB;
    stress(&options(), |_, _| run.clone()).says(&["runaway stack on", "passed 1 GiB"]);
}

/// Python's frames, for one, are not on the stack.
#[test]
fn recursion_on_the_heap_is_suggested_whichever_limit_stops_it() {
    for speed in [100.0, 400.0, 2000.0] {
        let told = stress(&options(), on_two_swaps(|_, limits| growing(speed, false, limits)));
        assert_eq!(told.says(&["endless recursion"]).omits(&["stack"]).input, TWO_SWAPS);
    }
}

/// One array is filled at the start, and the other is never touched.
#[test]
fn a_loop_beside_a_large_local_array_is_not_called_a_runaway_stack() {
    for (memory, grew_at) in [(100 * MB, 0.1), (2 * MB, 2.0)] {
        let told = stress(&options(), |case, limits| {
            let mut run = if swaps(case) < 2 { right(case) } else { endless(case, limits) };
            run.used.memory = memory;
            run.used.stack = 100 * MB;
            run.used.stack_grew_at = seconds(grew_at);
            run
        });
        told.says(&["probably an endless loop"]).omits(&["stack"]);
    }
}

/// Hasty limits would shrink this to a size that the real limit has room for.
#[test]
fn a_table_that_grows_too_fast_is_shrunk_under_the_real_limit() {
    let (options, _file) = own("200 1\n3 1\n");
    let told = stress(&options, |case, _| {
        let mut run = right(case);
        run.used.memory = u64::from(case.size) * 10 * MB;
        run
    });
    assert_eq!(told.says(&["reached 1030 MB"]).input, "103 1\n3 1\n");
}

#[test]
fn a_program_that_is_blocked_is_not_said_to_loop() {
    let told = stress(&options(), on_two_swaps(blocked));
    assert_eq!(
        told.says(&["over 8 s, and mostly slept or was blocked"]).omits(&["loop"]).input,
        TWO_SWAPS
    );
}

/// Nothing passes before the loop is met, but smaller inputs do while it is shrunk.
#[test]
fn a_loop_that_needs_a_large_n_is_not_called_a_slow_start() {
    let (options, _file) = own("200 1\n3 1\n");
    let told = stress(&options, |case, limits| match case.size {
        100.. => endless(case, limits),
        _ => right(case),
    });
    assert_eq!(told.says(&["endless loop"]).omits(&["slow to start"]).input, "100 1\n3 1\n");
}

#[test]
fn a_program_that_ends_in_overtime_is_not_said_to_loop() {
    stress(&options(), late).says(&["rightly in 3.00 s"]).omits(&["loop"]);
    stress(&options(), on_two_swaps(late)).says(&["time-out on"]).omits(&["loop"]);
}
