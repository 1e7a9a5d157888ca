//! `--generate`, `--check` and `--trace`.

use crate::common::{utf16, Run, APPENDED, PIGEON_SWAP, SORTED};

#[test]
fn every_shape_is_listed_and_prints_what_check_accepts() {
    for mode in [PIGEON_SWAP, SORTED] {
        let help = mode.run_with("--help --generate", "").answers();
        for shape in mode.shapes() {
            assert!(help.contains(&format!("\n  {} ", shape.name)));
            let flags = format!("--shape {} --size 300 --operations 3000 --seed 9", shape.name);
            let input = mode.run_with(&format!("--generate {flags}"), "").answers();
            assert!(input == shape.generate(mode.problem, 300, 3000, 9).to_string());
            assert_eq!(mode.run_with("--check", input), Run::new(0, "", ""), "{flags}");
        }
    }
}

#[test]
fn generate_and_check_take_the_edges_of_the_statement() {
    for (mode, headers) in [
        (PIGEON_SWAP, [(1, 1), (1_000_000, 1), (1, 300_000)]),
        (APPENDED, [(2, 2), (100_000, 2), (2, 1_000_000)]),
    ] {
        for (size, count) in headers {
            let flags = format!("--generate --size {size} --operations {count}");
            let input = mode.run_with(&flags, "").answers();
            assert!(input.starts_with(&format!("{size} {count}\n")));
            assert_eq!(mode.run_with("--check", input), Run::new(0, "", ""), "{flags}");
        }
    }
}

/// People keep `--generate` commands, so what they print must not change between releases.
#[test]
fn generated_inputs_never_change() {
    let digests: Vec<&str> = include_str!("generated.txt").lines().collect();
    for mode in [PIGEON_SWAP, SORTED] {
        let input = |name| (name, mode.input(name, 2000, 20_000));
        let default = ("default", mode.run_with("--generate", "").answers());
        for (name, text) in mode.shapes().iter().map(|shape| input(shape.name)).chain([default]) {
            let hash = text.bytes().fold(0_u32, |h, b| h.wrapping_mul(31).wrapping_add(b.into()));
            let line = format!("{} {name} {hash}", mode.name());
            assert!(digests.contains(&line.as_str()), "generated.txt lacks the line {line:?}");
        }
    }
}

#[test]
fn check_names_what_a_judge_would_not_send() {
    let no_operations = "line 1: found 0, expected the number of operations, from 1 to 300000";
    let one_record = "line 1: found 1, expected the number of records, from 2 to 100000";
    let one_operation = "line 1: found 1, expected the number of operations, from 2 to 1000000";
    for (mode, input, message) in [
        (PIGEON_SWAP, "", "line 1: found the end of the input"),
        (PIGEON_SWAP, "1000001 1\n3 1\n", "line 1: found 1000001, expected the number of pigeons"),
        (PIGEON_SWAP, "3 0\n", no_operations),
        (PIGEON_SWAP, "3 1 3 1\n", "line 1: the header takes two numbers, and it has four"),
        (PIGEON_SWAP, "3\n1\n3 1\n", "line 1: the header takes two numbers, and it has one"),
        (PIGEON_SWAP, "3 2\n3 1 3 2\n", "line 2: type 3 takes one operand, and it has three"),
        (PIGEON_SWAP, "3 2\n\n2 2 1\n3 1\n", "line 3: a swap needs a < b"),
        (PIGEON_SWAP, "3 2\n2 2 2\n3 1\n", "line 2: a swap needs a < b"),
        (PIGEON_SWAP, "3 1\n1 1 2\n", "line 2: the input ends without a report"),
        (PIGEON_SWAP, "3 1\n3 4\n", "line 2: pigeon 4 is out of range"),
        (PIGEON_SWAP, "3 1\n4 1\n", "line 2: found operation type 4"),
        (PIGEON_SWAP, "3 1\n3 01\n", "line 2: found \"01\", expected 1"),
        (PIGEON_SWAP, "3 1\n3 +1\n", "line 2: found \"+1\", expected 1"),
        (PIGEON_SWAP, "3 1\n3 1\nend", "line 3: found \"end\""),
        (PIGEON_SWAP, "3 1\n3 1\n3 1\n", "line 3: data left over"),
        (PIGEON_SWAP, "3 2\n3 1\n", "line 2: the input ends early"),
        (SORTED, "1 2\n1 1 1\n1 1 1\n", one_record),
        (SORTED, "2 1\n1 1 1\n", one_operation),
        (APPENDED, "2 2\n2 1 2\n1 2 1\n", "line 3: playlist 2 does not exist"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let run = mode.run_with("--check", input.replace('\n', line_end));
            assert!(run.complaint(1).contains(message) && run.stdout.is_empty(), "{run:?}");
        }
    }
}

#[test]
fn check_is_lenient_about_how_a_file_was_saved() {
    let text = "\u{feff}\r\n 2\t2 \r\n\r\n2\u{a0}1  2\r1 1 2\x1a";
    for input in [text.as_bytes(), &utf16(text, u16::to_le_bytes)] {
        assert_eq!(SORTED.run_with("--check", input), Run::new(0, "", ""));
    }
}

#[test]
fn a_small_trace_shows_the_whole_state() {
    let expected = "    start  Pigeon k starts in nest k.
             nest 1 [1]   nest 2 [2]   nest 3 [3]
#1  1 1 2  Pigeon 1 moves from nest 1 to nest 2.
             nest 1 []   nest 2 [1 2]   nest 3 [3]
#2  2 2 3  Nests 2 and 3 swap their pigeons.
             nest 1 []   nest 2 [3]   nest 3 [1 2]
#3  3 1    Where is pigeon 1? Answer: 3
             nest 1 []   nest 2 [3]   nest 3 [1 2]
";
    assert_eq!(PIGEON_SWAP.run_with("--trace", "3 3\n1 1 2\n2 2 3\n3 1\n").answers(), expected);

    let input = "3 4\n2 3 1\n2 3 2\n3 3 1\n1 2 1\n";
    for (mode, end) in [
        (SORTED, "Answer: 2\n             playlist 2 [2 3]   playlist 3 [1]   stack [1]\n"),
        (APPENDED, "Answer: 1\n             playlist 2 [1 2]   playlist 3 [3]   stack [1]\n"),
    ] {
        let trace = mode.run_with("--trace", input).answers();
        assert!(trace.ends_with(end) && trace.contains("stack, top first [2 1]"), "{trace}");
    }
}

#[test]
fn above_size_12_a_trace_shows_what_changed_and_both_ends_of_a_long_list() {
    let gathered: String = (2..=13).map(|pigeon| format!("1 {pigeon} 1\n")).collect();
    let merged: String = (2..=14).map(|tag| format!("2 1 {tag}\n")).collect();
    let crowd = "nest 1 [14]   nest 14 [1 2 3 4 ... 10 11 12 13] (13 in all)";
    let long_playlist = "playlist 1 [1]   playlist 14 [2 3 4 5 ... 11 12 13 14] (13 in all)   \
        stack, top first [13 12 11 10 9 8 7 6 5 4 3 2]";
    for (mode, start, last, state) in [
        (PIGEON_SWAP, "", "1 2 3", "nest 2 []   nest 3 [2 3]"),
        (PIGEON_SWAP, "", "2 2 3", "nest 2 [3]   nest 3 [2]"),
        (PIGEON_SWAP, &gathered, "2 1 14", crowd),
        (SORTED, "", "2 3 2", "playlist 3 [2 3]   stack [2]"),
        (APPENDED, "2 3 2\n", "3 3 1", "playlist 3 [3]   playlist 2 [2]   stack []"),
        (SORTED, &merged, "3 1 1", long_playlist),
    ] {
        let input = format!("14 {}\n{start}{last}\n", start.lines().count() + 1);
        let trace = mode.run_with("--trace", input).answers();
        let last_step = trace.rsplit('#').next().unwrap();
        let lines: Vec<&str> = last_step.lines().skip(1).map(str::trim).collect();
        assert_eq!(lines.join("   "), state);
    }
}

#[test]
fn a_large_trace_is_cut_short_and_has_the_right_answers() {
    for (mode, shape) in [(PIGEON_SWAP, "crowd"), (SORTED, "few"), (APPENDED, "few")] {
        let input = mode.input(shape, 2000, 5000);
        let trace = mode.run_with("--trace", &input).answers();
        assert!(trace.lines().count() <= 4 * 5000 && trace.lines().all(|line| line.len() <= 100));
        assert!(trace.contains(" ... "));
        let answers = trace.lines().filter_map(|line| Some(line.split_once("Answer: ")?.1));
        assert!(answers.eq(mode.run(&input).answers().lines()));
    }
}

#[test]
fn a_trace_stops_at_a_fault_as_solving_does() {
    let input = "3 2\n3 1\n3 4\n";
    let run = PIGEON_SWAP.run_with("--trace", input);
    assert!(run.stdout.contains("#1") && !run.stdout.contains("#2"));
    assert_eq!(run.complaint(1), PIGEON_SWAP.run(input).complaint(1));
}
