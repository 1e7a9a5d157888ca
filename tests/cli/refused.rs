//! Bad input gets exit 1, the answers that were due, and one line that names the fault.

use crate::common::{Mode, Run, APPENDED, PIGEON_SWAP, SORTED, TUNED};

#[track_caller]
fn assert_refused(mode: Mode, input: &str, answers: &str, message: &str) {
    for line_end in ["\n", "\r\n", "\r"] {
        let expected = Run::new(1, answers, &format!("{}: {message}\n", mode.name()));
        assert_eq!(mode.run(input.replace('\n', line_end)), expected);
    }
}

/// Puts `bad` on line 3, between two queries.
#[track_caller]
fn assert_line_refused(mode: Mode, bad: &str, reason: &str) {
    let input = format!("5 3\n{0}{bad}\n{0}", mode.query(2));
    assert_refused(mode, &input, "2\n", &format!("line 3: {reason}"));
}

#[test]
fn a_bad_header() {
    for mode in TUNED {
        let items = if mode == PIGEON_SWAP { "pigeons" } else { "records" };
        let size = format!("the number of {items}, from 1 to 10000000");
        let count = "the number of operations, from 0 to 4294967295";
        for (input, line, found, expected) in [
            ("", 1, "the end of the input", size.as_str()),
            ("\u{feff} \n", 1, "the end of the input", &size),
            ("Sample Input 1\n5 1\n", 1, "\"Sample\"", &size),
            ("5,1\n", 1, "\"5,1\"", &size),
            ("\n0 1\n", 2, "0", &size),
            ("10000001 1\n", 1, "10000001", &size),
            ("4294967295 1\n", 1, "4294967295", &size),
            ("5", 1, "the end of the input", count),
            ("5 4294967296\n", 1, "\"4294967296\"", count),
        ] {
            let message = format!("line {line}: found {found}, expected {expected}");
            assert_refused(mode, input, "", &message);
        }
    }
}

#[test]
fn input_that_ends_early() {
    for mode in TUNED {
        for (promised, rest, line) in [(3, "", 2), (u32::MAX, "\n\n", 2), (3, "2 1 2", 3)] {
            let input = format!("5 {promised}\n{}{rest}", mode.query(2));
            let found = format!("found {} of the {promised} operations promised", line - 1);
            let message = format!("line {line}: the input ends early: {found}");
            assert_refused(mode, &input, "2\n", &message);
        }
    }
}

#[test]
fn a_token_that_is_no_number() {
    for mode in TUNED {
        let noun = if mode == PIGEON_SWAP { "pigeon" } else { "playlist" };
        let as_typed = "1, -1 1.0 1x + ++1 4294967297 18446744073709551617 \u{ff11}".split(' ');
        let altered = [
            ("1\x1b[0m\0", r"1\u{1b}[0m\0"),
            ("1\x1a1", r"1\u{1a}1"),
            ("123456789012345678901234567890", "123456789012345678901234..."),
        ];
        for (token, shown) in as_typed.map(|token| (token, token)).chain(altered) {
            let reason =
                format!("found \"{shown}\", expected a {noun}: a whole number from 1 to 5");
            assert_line_refused(mode, &format!("1 {token} 1"), &reason);
        }
        let reason = "found \"one\", expected an operation type: 1, 2 or 3";
        assert_line_refused(mode, "one 1 1", reason);
    }
}

#[test]
fn such_a_token_is_told_what_would_do_in_its_place() {
    for (mode, line, expected) in [
        (PIGEON_SWAP, "3 x", "a pigeon: a whole number from 1 to 5"),
        (PIGEON_SWAP, "1 1 x", "a nest: a whole number from 1 to 5"),
        (PIGEON_SWAP, "2 x 1", "a nest: a whole number from 1 to 5"),
        (SORTED, "2 1 x", "a playlist: a whole number from 1 to 5"),
        (SORTED, "1 4 x", "a position in playlist 4"),
        (APPENDED, "3 4 x", "a position in playlist 4"),
    ] {
        assert_line_refused(mode, line, &format!("found \"x\", expected {expected}"));
    }
}

#[test]
fn an_unknown_operation_type() {
    for mode in TUNED {
        for kind in [0, 4, 257] {
            let reason = format!("found operation type {kind}, expected 1, 2 or 3");
            assert_line_refused(mode, &format!("{kind} 1 1"), &reason);
        }
    }
}

#[test]
fn a_pigeon_or_nest_out_of_range() {
    for bad in [0, 6, u32::MAX] {
        let pigeons = ["1 _ 1", "3 _"].map(|line| (line, "pigeon"));
        let nests = ["1 1 _", "2 _ 1", "2 1 _"].map(|line| (line, "nest"));
        for (line, name) in pigeons.into_iter().chain(nests) {
            let reason = format!("{name} {bad} is out of range (expected 1 to 5)");
            assert_line_refused(PIGEON_SWAP, &line.replace('_', &bad.to_string()), &reason);
        }
    }
}

#[test]
fn a_playlist_or_position_out_of_range() {
    for mode in [SORTED, APPENDED] {
        for bad in [0, 6, u32::MAX] {
            for line in ["1 _ 1", "2 _ 1", "2 1 _", "3 _ 1"] {
                let reason = format!("playlist {bad} is out of range (expected 1 to 5)");
                assert_line_refused(mode, &line.replace('_', &bad.to_string()), &reason);
            }
            let reason = format!("position {bad} is out of range for playlist 4 (expected 1 to 1)");
            assert_line_refused(mode, &format!("1 4 {bad}"), &reason);
        }
    }
}

#[test]
fn an_impossible_merge_or_split() {
    let single = "splitting playlist 3 after 1 leaves one side empty".to_owned()
        + " (expected a playlist of two records or more)";
    let on_stack = "playlist 2 does not exist (its tag is on the stack)";
    for mode in [SORTED, APPENDED] {
        for (bad, reason) in [
            ("1 2 1", on_stack),
            ("2 2 1", on_stack),
            ("2 1 2", on_stack),
            ("3 2 1", on_stack),
            ("2 1 1", "cannot merge playlist 1 with itself (expected another playlist)"),
            ("3 1 0", "splitting playlist 1 after 0 leaves one side empty (expected 1 to 1)"),
            ("3 1 2", "splitting playlist 1 after 2 leaves one side empty (expected 1 to 1)"),
            ("3 3 1", &single),
        ] {
            let input = format!("3 3\n2 1 2\n{bad}\n1 1 1\n");
            assert_refused(mode, &input, "", &format!("line 3: {reason}"));
        }
    }
}

#[test]
fn a_fault_deep_in_the_input_loses_no_answer() {
    for mode in TUNED {
        let input = format!("5 100000\n{}\n9 1 1\n{}", mode.query(2).repeat(70_000), mode.query(2));
        let message = "line 70003: found operation type 9, expected 1, 2 or 3";
        assert_refused(mode, &input, &"2\n".repeat(70_000), message);
    }
}

#[test]
fn an_operation_over_several_lines_is_blamed_where_it_is_wrong() {
    let message = "line 4: pigeon 9 is out of range (expected 1 to 5)";
    assert_refused(PIGEON_SWAP, &format!("5\n1\n1\n9{}1\n", "\n".repeat(100_000)), "", message);

    // Playlist 1 has two records, and each of these has its numbers on lines 4, 5 and 6.
    for (bad, line) in [("1 2 1", 5), ("2 1 2", 6), ("1 1 3", 6), ("2 1 1", 6), ("3 1 2", 6)] {
        let run = SORTED.run(format!("3\n2\n2 1 2\n{}\n", bad.replace(' ', "\n")));
        assert!(run.complaint(1).starts_with(&format!("collection: line {line}: ")), "{run:?}");
    }
}

/// The bytes are a no-break space and a letter in Windows-1252, and the start of a character.
#[test]
fn a_byte_that_is_not_text_is_named_with_the_encoding_to_use() {
    let advice = "found a byte that is not valid text; save the file as UTF-8";
    for (input, line, answers) in [
        (&b"2\xa02\n3 1\n3 2\n"[..], 1, ""),
        (b"2 2\n3 1\n\xe9 3 2\n", 3, "1\n"),
        (b"2 2\n3 1\n3 2\xe3\x80", 3, "1\n"),
    ] {
        let message = format!("pigeon_swap: line {line}: {advice}\n");
        assert_eq!(PIGEON_SWAP.run(input), Run::new(1, answers, &message));
        assert_eq!(PIGEON_SWAP.run_with("--check", input), Run::new(1, "", &message));
    }
}

#[test]
fn a_warning_about_a_bad_byte_gives_that_bytes_line() {
    let next_piece = [&b"5 ".repeat(2044)[..], b"\n\xff\n"].concat();
    for (rest, warning) in [
        (&b"\xa0"[..], "line 3: found a byte"),
        (b"\r\n\r\n5\xff\n", "line 5: found a byte"),
        (b"5\n\xff\n", "line 3: data left over"),
        (b"end\n\xff\n", "line 3: data left over"),
        (&next_piece, "line 3: data left over"),
    ] {
        let file = crate::common::saved([b"1 1\n3 1\n", rest].concat());
        assert_eq!(PIGEON_SWAP.run_on(&file).says(0, &[warning]), "1\n");
    }
}
