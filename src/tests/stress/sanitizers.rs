//! A sanitizer that lets the program carry on is still heard.

use super::*;

const OVERFLOW: &str = "a.cpp:9:5: runtime error: signed integer overflow";

#[test]
fn a_pass_shows_the_first_complaint_and_no_debugging_output() {
    let (options, file) = own("1 1\n3 1\n");
    let coloured = "\x1b[1ma.cpp:9:5:\x1b[1m\x1b[31m runtime error: \x1b[0msigned integer overflow";
    let race = "WARNING: ThreadSanitizer: data race\n  Write of size 4\n  #0 main a.cpp:7";
    for (written, shown) in [
        (OVERFLOW, OVERFLOW),
        (coloured, OVERFLOW),
        (race, "WARNING: ThreadSanitizer: data race\n  |   #0 main a.cpp:7"),
    ] {
        let errors =
            format!("no runtime error: fine\n{written}\nfine\nb.cpp:1:1: runtime error: later");
        let told = stress(&options, |case, _| Run { errors: errors.clone().into(), ..right(case) });
        let complaint =
            format!(":\n  | {shown}\nIt first did so on:\n  {}\n", file.path().display());
        assert!(told.says(&[&complaint]).omits(&["fine", "later"]).has_passed);
    }
    let told = stress(&options, |case, _| Run { errors: "error: n = 1".into(), ..right(case) });
    told.omits(&["sanitizer", "n = 1"]);
}

#[test]
fn a_runtime_error_is_a_sanitizers_only_after_a_place_in_the_source() {
    let (options, _file) = own("1 1\n3 1\n");
    for (before, is_sanitizers) in [
        ("/usr/include/c++/12/bitset:12:3", true),
        ("1 2 3 C:\\my code\\395.cpp:12:3", true),
        ("a.cpp:1", true),
        ("7/src/395.cc:12", true),
        ("<stdin>:12:3", true),
        ("<unknown>", true),
        ("recovered", false),
        ("step:12", false),
        ("12:30", false),
        ("main.go:12", false),
        ("main.go:12:3: recovered", false),
        ("2026/01/02 12:30:45", false),
        ("2026-01-02T12:30:45", false),
    ] {
        let errors = format!("{before}: runtime error: index out of range");
        let told = stress(&options, |case, _| Run { errors: errors.clone().into(), ..right(case) });
        assert_eq!(told.report.contains("sanitizer"), is_sanitizers, "{before}");
    }
}

#[test]
fn a_complaint_is_shown_once_beside_a_later_fault() {
    for is_repeated in [false, true] {
        let told = stress(&options(), |case, _| {
            let mut run = if case.size >= 5 { crash() } else { right(case) };
            if case.size == 3 || case.size == 4 || (case.size >= 5 && is_repeated) {
                run.errors = OVERFLOW.into();
            }
            run
        });
        assert_eq!(told.says(&["crash"]).report.matches(OVERFLOW).count(), 1);
        assert_eq!(told.report.contains("--size 3 "), !is_repeated);
    }
}

/// The first of each pair is said on tiny inputs, and the second with the crash on larger ones.
#[test]
fn an_earlier_complaint_is_shown_too_unless_it_is_about_the_same_fault() {
    let bad_access = |id: u32, kind: &str, place: &str| {
        format!("=={id}==ERROR: AddressSanitizer: {kind} on 0x{id}\n  #0 0x{id} in main {place}\n")
    };
    let overrun = bad_access(1, "heap-buffer-overflow", "a.cpp:7");
    for (earlier, later, is_same) in [
        (OVERFLOW.into(), overrun.clone(), false),
        (OVERFLOW.into(), OVERFLOW.replace(":9:", ":10:"), false),
        (format!("7{OVERFLOW}: 1 + 2"), format!("88{OVERFLOW}: 3 + 4"), true),
        (OVERFLOW.into(), format!("{OVERFLOW}\n{}", OVERFLOW.replace(":9:", ":8:")), true),
        (overrun.clone(), bad_access(2, "heap-buffer-overflow", "a.cpp:7"), true),
        (overrun.clone(), bad_access(2, "heap-buffer-overflow", "a.cpp:8"), false),
        (overrun.clone(), bad_access(2, "heap-use-after-free", "a.cpp:7"), false),
    ] {
        let told = stress(&options(), |case, _| match case.size {
            ..=4 => Run { errors: earlier.clone().into(), ..right(case) },
            _ => Run { errors: later.clone().into(), ..crash() },
        });
        told.says(&[later.lines().next().unwrap()]);
        assert_eq!(told.report.contains("A sanitizer complained"), !is_same, "{}", told.report);
    }
}

/// Only the first run complains. If it is late, its own words are shown, and otherwise those of a
/// run on the shrunk input are.
#[test]
fn a_complaint_of_the_first_run_is_shown_once_after_shrinking() {
    let input = "9 3\n2 3 9\n2 5 7\n3 9\n";
    let (options, _file) = own(input);
    for (work, is_shown_apart) in [(0.001, true), (3.0, false)] {
        let is_first = Cell::new(true);
        let told = stress(&options, |case, limits| {
            let errors = if is_first.replace(false) { OVERFLOW } else { "" };
            Run { errors: errors.into(), used: taking(work, case, limits).used, ..crash() }
        });
        assert_eq!(told.report.matches(OVERFLOW).count(), 1, "{}", told.report);
        assert_eq!(told.report.contains("A sanitizer complained"), is_shown_apart);
        assert_ne!(told.input, input);
    }
}

#[test]
#[cfg(unix)]
fn the_sanitizers_are_advised_after_a_bad_access_or_an_abort_unless_one_has_spoken() {
    use nix::libc::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV};

    let assertion = "Fatal glibc error: malloc.c:2599 (sysmalloc): assertion failed";
    for (status, errors, is_advised) in [
        (SIGSEGV, "", true),
        ((128 + SIGBUS) << 8, "", true),
        (SIGABRT, "free(): invalid pointer", true),
        (SIGABRT, assertion, true),
        ((128 + SIGABRT) << 8, "Aborted", true),
        (SIGABRT, "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address", false),
        (SIGSEGV, OVERFLOW, false),
        (SIGFPE, "", false),
        (1 << 8, "IndexError", false),
        (SIGABRT << 8, "", false),
    ] {
        let status = status_from_number(status as u32);
        let told = stress(&options(), |_, _| Run { status, errors: errors.into(), ..crash() });
        assert_eq!(told.report.contains("-fsanitize"), is_advised, "{}", told.report);
    }
}

#[test]
fn the_sanitizers_are_not_advised_if_one_spoke_in_an_earlier_run() {
    let crashes: Imitation = |_, _| crash();
    for fault in [crashes, endless] {
        let told = stress(&options(), |case, limits| {
            if case.is_short() {
                Run { errors: OVERFLOW.into(), ..right(case) }
            } else {
                fault(case, limits)
            }
        });
        told.says(&["A sanitizer complained"]).omits(&["-fsanitize", "that build"]);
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
        for fault in [aborts, endless] {
            let told = stress(&options, |case, limits| match case.size {
                ..=400 => right(case),
                _ => Run { errors: errors.into(), ..fault(case, limits) },
            });
            assert_eq!(told.report.contains("bad index"), is_advised, "{}", told.report);
        }
    }
}
