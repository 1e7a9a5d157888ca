//! A number too few or too many is blamed on its own line.

use crate::common::{saved, Mode, Run, APPENDED, PIGEON_SWAP, SORTED, TUNED};

const TOO_FEW: &str = "type 1 takes two operands, and it has one";

/// The input is a file. Through a pipe, the end of the last line might not have arrived in time.
#[track_caller]
fn assert_named(mode: Mode, input: &str, code: i32, answers: &str, start: &str) {
    for line_end in ["\n", "\r\n", "\r"] {
        let run = mode.run_on(saved(input.replace('\n', line_end)));
        let start = format!("{}: {}{start}", mode.name(), if code == 0 { "warning: " } else { "" });
        assert!(run.complaint(code).starts_with(&start) && run.stdout == answers, "{run:?}");
    }
}

#[test]
fn a_typo_that_leaves_the_input_valid_gets_a_warning() {
    let too_many = "line 2: type 3 takes one operand, and it has two";
    assert_named(PIGEON_SWAP, "5 3\n1 2\n2 3 1\n3 2\n", 0, "1\n2\n", &format!("line 2: {TOO_FEW}"));
    assert_named(PIGEON_SWAP, "5 2\n3 1 2\n3 2\n", 0, "1\n", too_many);
    assert_named(PIGEON_SWAP, "5 1\n3 1 2", 0, "1\n", too_many);
    for mode in [SORTED, APPENDED] {
        assert_named(mode, "5 1\n\n1 2\n1\n", 0, "2\n", &format!("line 3: {TOO_FEW}"));
    }
}

#[test]
fn a_typo_is_named_as_the_likely_cause_of_a_fault() {
    let likely = format!("line 2: {TOO_FEW}; this is the likely cause of a second fault");
    assert_named(PIGEON_SWAP, "5 3\n1 2\n3 2\n3 1\n", 1, "", &format!("{likely}, on line 4: "));
    let early_end = "the input ends early: found 0 of the 1 operation promised";
    assert_named(SORTED, "2 1\n1 1\n", 1, "", &format!("{likely}: {early_end}"));
    for mode in TUNED {
        for (input, start) in [
            ("5 1 7\n2 1 2\n", "line 1: the header takes two numbers, and it has three; "),
            ("5\n2 1 7\n2 1 2\n", "line 1: the header takes two numbers, and it has one; "),
            ("5 2\n2 1 2 9\n2 1 3\n", "line 2: type 2 takes two operands, and it has three; "),
            ("5 1\n2", "line 2: type 2 takes two operands, and it has none; "),
            ("5 3\n2 1 2 2 1 3 2 1\n", "line 2: the last operation on the line is cut short: "),
        ] {
            assert_named(mode, input, 1, "", start);
        }
    }
}

#[test]
fn a_typo_is_found_deep_in_the_input() {
    for mode in TUNED {
        let input = format!("5 70001\n{}\n1 2\n9\n", mode.query(2).repeat(70_000));
        assert_named(mode, &input, 1, &"2\n".repeat(70_000), &format!("line 70003: {TOO_FEW}"));
    }
}

#[test]
fn other_layouts_stay_silent() {
    for input in ["5 3\n1 1 2 3 1\n3 3\n", "5 3 1 1 2\n3 1 3 3", "5\n3 1\n1 2 3\n1 3 3\n"] {
        assert_eq!(PIGEON_SWAP.run(input), Run::new(0, "2\n3\n", ""), "{input:?}");
    }
}
