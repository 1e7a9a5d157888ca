//! Which faults get the hint on undefined behaviour, whose next step is the sanitizers.

use super::sanitizers::OVERFLOW;
use super::*;

/// The whole hint must come once and in order, or no part of it may come.
#[track_caller]
fn assert_advised(told: &Told, is_advised: bool) {
    let report = &told.report;
    let parts = [
        "undefined behaviour",
        "bad index",
        "`return`",
        "-Wall -fsanitize=address",
        "-fsanitize=address",
        "neither compiler nor sanitizer warns",
        "look elsewhere",
    ];
    for part in parts {
        assert_eq!(report.matches(part).count(), usize::from(is_advised), "{part}: {report}");
    }
    if is_advised {
        told.says_in_order(&parts);
    }
}

#[test]
fn too_much_output_and_a_runaway_stack_get_the_hint_and_other_faults_do_not() {
    let one_too_many: Imitation = |case, _| {
        let mut run = right(case);
        run.output.extend(b"\n7");
        run
    };
    let faults: [(Imitation, &str, bool); 5] = [
        (floods, "too much output on", true),
        (recurses, "runaway stack on", true),
        (|case, _| wrong(case), "wrong answer on", false),
        (one_too_many, "expected the end", false),
        (|_, limits| growing(2000.0, false, limits), "memory limit exceeded on", false),
    ];
    for (fault, title, is_advised) in faults {
        let told = stress(&options(), on_two_swaps(fault));
        assert_advised(told.says(&[title]).omits(&["handle_abort"]), is_advised);
    }
}

#[test]
#[cfg(unix)]
fn a_time_out_gets_the_hint_if_the_program_may_be_stuck_or_has_crashed_since() {
    let allocates: Imitation = |_, limits| growing(100.0, false, limits);
    let crashes_late: Imitation = |case, limits| Run { used: late(case, limits).used, ..crash() };
    let time_outs: [(u32, Imitation, &str, bool); 10] = [
        (1, endless, "probably an endless loop", true),
        (1, allocates, "a loop that allocates", true),
        (1, endless_before_reading, "loop before it reads", true),
        (1, crashes_late, "crashed after", true),
        (1, blocked, "mostly slept", false),
        (1, late, "answered rightly", false),
        (1000, endless, "may be stuck", true),
        (1000, blocked, "may be stuck", true),
        (1000, crashes_late, "crashed after", true),
        (1000, late, "answered rightly", false),
    ];
    for (size, fault, mention, is_advised) in time_outs {
        let (options, _file) = own(&format!("{size} 1\n3 1\n"));
        let told = stress(&options, |case, limits| {
            if case.size != size {
                return right(case);
            }
            fault(case, limits)
        });
        assert_advised(told.says(&["time-out on", mention]), is_advised);
    }
}

#[test]
fn the_hint_comes_before_the_remark_on_kattiss_limit() {
    for problem in [SORTED, APPENDED] {
        let told = stress_problem(problem, &options(), endless);
        told.says(&["look elsewhere.\nKattis's real limit"]);
        stress_problem(problem, &options(), floods).omits(&["Kattis's real limit"]);
    }
    stress(&options(), endless).omits(&["Kattis"]);
}

#[test]
#[cfg(unix)]
fn the_sanitizers_are_advised_after_any_signal_unless_one_has_spoken() {
    use nix::libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

    let assertion = "Fatal glibc error: malloc.c:2599 (sysmalloc): assertion failed";
    for (status, errors, is_advised) in [
        (SIGSEGV, "", true),
        ((128 + SIGBUS) << 8, "", true),
        (SIGABRT, "free(): invalid pointer", true),
        (SIGABRT, assertion, true),
        ((128 + SIGABRT) << 8, "Aborted", true),
        (SIGILL, "", true),
        ((128 + SIGILL) << 8, "Illegal instruction", true),
        (SIGTRAP, "", true),
        (SIGFPE, "", true),
        (SIGABRT, "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address", false),
        (SIGSEGV, OVERFLOW, false),
        (SIGILL, OVERFLOW, false),
        (1 << 8, "IndexError", false),
        (SIGABRT << 8, "", false),
    ] {
        let status = status_from_number(status as u32);
        let told = stress(&options(), |_, _| Run { status, errors: errors.into(), ..crash() });
        assert_advised(&told, is_advised);
    }
}

#[test]
fn the_sanitizers_are_not_advised_if_one_spoke_in_an_earlier_run() {
    let crashes: Imitation = |_, _| crash();
    for fault in [crashes, endless, floods, recurses] {
        let told = stress(&options(), |case, limits| {
            if case.is_short() {
                Run { errors: OVERFLOW.into(), ..right(case) }
            } else {
                fault(case, limits)
            }
        });
        told.says(&["A sanitizer complained"]).omits(&["-fsanitize", "look elsewhere"]);
    }
}

#[test]
fn the_sanitizers_are_not_advised_if_one_spoke_only_on_the_shrunk_input() {
    let (options, _file) = own(&reports(20));
    let told = stress(&options, |case, _| {
        let errors = if case.operations.len() < 20 { OVERFLOW } else { "" };
        Run { errors: errors.into(), ..crash() }
    });
    told.says(&[OVERFLOW]).omits(&["-fsanitize"]);
}

/// Without it, a build with the sanitizers aborts in the same way, and would get the same advice.
#[test]
#[cfg(unix)]
fn the_advice_after_an_abort_names_the_setting_that_shows_its_line() {
    use nix::libc::{SIGABRT, SIGSEGV};

    let thrown = "terminate called after throwing an instance of 'std::out_of_range'";
    for (status, errors, is_named) in [
        (SIGABRT, thrown, true),
        (SIGABRT, "Error: attempt to subscript container with out-of-bounds index", true),
        ((128 + SIGABRT) << 8, "", true),
        (SIGSEGV, "", false),
        (1 << 8, "==7==ERROR: AddressSanitizer: ABRT on unknown address", false),
    ] {
        let status = status_from_number(status as u32);
        let told = stress(&options(), |_, _| Run { status, errors: errors.into(), ..crash() });
        let setting = "ASAN_OPTIONS=handle_abort=1";
        assert_eq!(told.report.contains(setting), is_named, "{}", told.report);
    }
}

/// The program then aborts, or hangs while it waits for the thread that overflowed.
#[test]
#[cfg(unix)]
fn a_named_stack_overflow_gets_no_advice_on_a_bad_index() {
    let (options, _file) = own("1000 1\n3 1\n");
    let aborts: Imitation = |_, _| crash();
    for (errors, is_advised) in [
        ("thread '<unknown>' has overflowed its stack", false),
        ("Fatal Python error: Cannot recover from stack overflow.", false),
        ("Stack overflow.\nRepeat 19 times:", false),
        ("Exception in thread \"Thread-0\" java.lang.StackOverflowError", false),
        ("*** stack smashing detected ***: terminated", true),
    ] {
        for fault in [aborts, endless, floods, recurses] {
            let told = stress(&options, |case, limits| match case.size {
                ..=400 => right(case),
                _ => Run { errors: errors.into(), ..fault(case, limits) },
            });
            assert_advised(&told, is_advised);
        }
    }
}
