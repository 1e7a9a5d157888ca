//! What the program wrote reaches the report, which stays about a screen long.

use super::*;

fn debugging() -> String {
    let line = |step: u32| format!("step {step}: error count = 0\nplace: {step} 0x{step:x}f 7\n");
    (0..3000).map(line).collect()
}

/// Thousands of lines that differ in more than their numbers.
fn chatter() -> String {
    let word = |step: u32| format!("{step:b}\n").replace('0', "left ").replace('1', "right ");
    (0..3000).map(word).collect()
}

/// The text with chatter before it, and other chatter after it, which is not folded into the first.
fn buried(text: &str) -> String {
    format!("{}{text}\n{}", chatter(), chatter().to_uppercase())
}

fn told(run: Run) -> Told {
    let told = stress(&options(), |_, _| run.clone());
    assert!(told.report.lines().count() <= 36 && told.report.len() < 4000, "{}", told.report);
    told
}

fn sanitizer_report(place: &str) -> String {
    let frame = |name: char| format!("  #1 0x5f in std::{name}() /usr/include/c++/{name}.h:12\n");
    let legend = |name: char| format!("  Redzone {name}: fa\n");
    let frames: String = ('a'..='z').map(frame).collect();
    let callers = frames.replace("std::", "std::thread::");
    let legend: String = ('a'..='z').map(legend).collect();
    format!(
        "=====\n==7==ERROR: AddressSanitizer: heap-buffer-overflow\nREAD of size 8\n{frames}\
         #27 0x5f in solve() {place}\n{callers}{legend}==7==ABORTING\n"
    )
}

#[test]
fn the_cause_is_found_before_among_and_after_other_lines() {
    let python =
        "Traceback (most recent call last):\n  File \"/usr/lib/threading.py\", line 9\n    \
        run()\n  File \"mine.py\", line 8, in solve\n    print(a[n])\nIndexError: out of range\n";
    let rust = "thread 'main' panicked at src/main.rs:4:5:\nthe len is 3 but the index is 9\n";
    let frame = |name: char| format!("  File \"mine.py\", line 3, in {name}\n    {name}()\n");
    let frames: String = ('a'..='z').map(frame).collect();
    let causes = [
        (format!("Traceback:\n{frames}KeyError: 7\n"), ["KeyError", "line 3, in z"]),
        (sanitizer_report("/home/me/main.cpp:30"), ["heap-buffer-overflow", "main.cpp:30"]),
        (python.into(), ["IndexError", "\"mine.py\", line 8"]),
        (rust.into(), ["main.rs:4", "the index is 9"]),
    ];
    for (cause, parts) in causes {
        for noise in [debugging(), chatter()] {
            let other = noise.to_uppercase();
            for errors in [[&*cause, &noise, ""], ["", &noise, &cause], [&noise, &cause, &other]] {
                let run = Run { errors: errors.concat().into(), ..crash() };
                told(run).says(&parts).says(&["  | ...\n"]).omits(&["Redzone"]);
            }
        }
    }
}

#[test]
fn the_users_own_frame_is_shown_wherever_the_source_is() {
    for place in ["/usr/src/app/a.cpp:3", "/me/lib/a.h:3", "/me/include/a.h:3", "../../a.cpp:3"] {
        told(Run { errors: sanitizer_report(place).into(), ..crash() }).says(&[place]);
    }
}

#[test]
fn some_frame_is_shown_even_if_none_seems_to_be_the_users() {
    for frame in ["at solve /usr/local/lib/mine.cpp:3", "#0 0x5f in solve (a.out+0x12)"] {
        for alarm in ["error\n", ""] {
            let errors = format!("{alarm}{}", buried(frame));
            told(Run { errors: errors.into(), ..crash() }).says(&[frame]);
        }
    }
}

#[test]
fn sixteen_lines_are_shown_whichever_stream_has_them() {
    let alarm_first = format!("error\n{}", chatter());
    let alarm_last = format!("{}error\n", chatter());
    for long in [debugging(), chatter(), alarm_first, alarm_last] {
        for other in ["", "one word\n", &long] {
            for (errors, output) in [(&*long, other), (other, &long)] {
                let report =
                    told(Run { errors: errors.into(), output: output.into(), ..crash() }).report;
                assert_eq!(report.matches("  | ").count() - report.matches("  | ...").count(), 16);
            }
        }
    }
}

#[test]
fn words_that_raise_no_alarm_are_shown_from_either_end() {
    for noise in [debugging(), chatter()] {
        let run = Run { errors: format!("{noise}Died at the end\n").into(), ..crash() };
        told(run).says(&["Died at the end"]);
    }
    let run = Run { errors: format!("Bad start\n{}", chatter()).into(), ..crash() };
    told(run).says(&["Bad start"]);
}

#[test]
fn a_long_line_keeps_its_end_and_loses_its_control_characters() {
    let errors = "1 2 3 ".repeat(10_000) + "\x1b[1mmain.cpp:38:5: runtime error: overflow";
    let run = Run { errors: errors.into(), output: "7".into(), ..Run::default() };
    told(run).says(&["got 7", "main.cpp:38:5: runtime error"]).omits(&["\x1b"]);
}

#[test]
fn escape_sequences_are_removed_whole() {
    for (written, shown) in [
        ("\x1b[1;31merror\x1b[0m:\tn = \x1b[38:5:2m7\x1b[m", "error: n = 7"),
        ("\x1b[2K\x1b(B\x1b7cleared\x07\x7f\0", "cleared"),
        ("\x1b]0;title\x07a \x1b]8;;file:///a\x1b\\link\x1b]8;;\x1b\\", "a link"),
        ("\x1b]0;never ended\n\x1b[0m\nnext line", "next line"),
    ] {
        let errors = Run { errors: written.into(), ..crash() };
        let output = Run { output: format!("\x1b[32m5\x1b[0m\n{written}").into(), ..crash() };
        for run in [errors, output] {
            let told = told(run);
            told.says(&[&format!(":\n  | {shown}\n")]);
            assert_eq!(told.report.matches("\n  |").count(), 1, "{}", told.report);
        }
    }
}

#[test]
fn a_stray_escape_costs_nothing_beyond_its_own_line() {
    for stray in ["", "e", "[", "[31", "]", "P", "(", "é"] {
        let run = Run { errors: format!("before \x1b{stray}\nerror: after").into(), ..crash() };
        told(run).says(&["  | before", "  | error: after\n"]).omits(&["\x1b"]);
    }
}

#[test]
fn colours_do_not_hide_a_place_in_the_source() {
    let place = "\x1b[1mmain.cpp\x1b[0m:\x1b[32m38\x1b[0m";
    let errors = format!("error\n{}", buried(place));
    told(Run { errors: errors.into(), ..crash() }).says(&["  | main.cpp:38\n"]);
}

#[test]
fn a_complaint_takes_the_place_of_a_guess() {
    for (errors, guesses) in [("n = 1\n", true), ("Exception in thread Thread-1\n", false)] {
        let told = told(Run { errors: errors.into(), has_touched_input: true, ..Run::default() });
        assert_eq!(told.says(&[errors]).report.contains("write to a file"), guesses);
    }
}

#[test]
fn a_complaint_on_standard_output_is_shown_without_the_answers() {
    let run = Run { output: "12345\nToo small maximum heap\n".into(), ..crash() };
    told(run).says(&["standard output:\n  | Too small maximum heap\n"]).omits(&["12345"]);
}

#[test]
fn a_runtime_with_its_own_stack_gets_the_judges_flag() {
    for (complaint, flag) in [
        ("java.lang.StackOverflowError", "`java -Xss1024m -DONLINE_JUDGE=true`"),
        ("RangeError: Maximum call stack size exceeded", "--stack-size"),
    ] {
        let errors = format!("{complaint}\n{}", "\tat dive(Deep:15)\n".repeat(1024));
        let told = told(Run { errors: errors.into(), ..crash() });
        assert_eq!(told.says(&[complaint, flag]).report.matches("at dive").count(), 1);
    }
}

/// A program that is run with the flag would pass here, and crash on Kattis.
#[test]
fn for_collection_only_java_gets_a_flag() {
    for problem in [SORTED, APPENDED] {
        let told = |errors: &str| {
            stress_problem(problem, &options(), |_, _| Run { errors: errors.into(), ..crash() })
        };
        told("RangeError: Maximum call stack size exceeded")
            .says(&["Kattis gives Node no larger stack"])
            .omits(&["--stack-size", "AtCoder"]);
        told("java.lang.StackOverflowError")
            .says(&["`java -Xss64m -XX:+UseSerialGC`"])
            .omits(&["Node", "-Xss1024m"]);
    }
}

#[test]
#[cfg(unix)]
fn a_small_stack_is_mentioned_only_after_a_bad_access() {
    use nix::libc::{SIGABRT, SIGBUS, SIGSEGV};

    for (status, errors, is_bad_access) in [
        (SIGSEGV, "", true),
        (SIGBUS, "", true),
        ((128 + SIGBUS) << 8, "", true),
        (SIGABRT, "thread 'main' has overflowed its stack", true),
        (1 << 8, "==7==ERROR: AddressSanitizer: stack-overflow on address", true),
        (SIGABRT, "", false),
        (1 << 8, "IndexError", false),
        (SIGSEGV << 8, "", false),
    ] {
        for (megabytes, is_small) in [(63, true), (1024, false)] {
            let status = status_from_number(status as u32);
            let stack_allowed = Some(megabytes * MB);
            let report =
                told(Run { status, stack_allowed, errors: errors.into(), ..crash() }).report;
            assert_eq!(report.contains("MB of stack"), is_bad_access && is_small, "{report}");
            if is_bad_access {
                assert_eq!(report.contains("-fsanitize"), errors.is_empty(), "{report}");
            }
        }
    }
}

#[test]
#[cfg(windows)]
fn the_statuses_of_windows_are_explained() {
    let ended = |number| Run { status: status_from_number(number), ..Run::default() };
    told(ended(0xc000_0005)).says(&["MinGW's g++ lacks"]).omits(&["stack overflow"]);
    told(ended(0xc000_0409)).says(&["MinGW's g++ lacks"]).omits(&["handle_abort"]);
    let overflowed = Run { errors: "error count = 0".into(), ..ended(0xc000_00fd) };
    told(overflowed).says(&["stack overflow", "--stack,", "MinGW's g++ lacks"]);
}
