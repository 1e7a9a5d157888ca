//! A sanitizer that lets the program carry on is still heard.

use super::*;

pub const OVERFLOW: &str = "a.cpp:9:5: runtime error: signed integer overflow";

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
