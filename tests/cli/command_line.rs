//! Flags, files and exit codes.

use crate::common::{run, Run, PIGEON_SWAP, PLAIN, SORTED, TUNED};

#[test]
fn the_examples_in_the_help_are_true() {
    for mode in [PIGEON_SWAP, SORTED] {
        let help = mode.run_with("--help", "").answers();
        assert!(help.contains("trusts its input") && help.contains("$ echo"));
        assert!(help.contains(&format!("  {} --stress -- ./a.out > case.in\n", mode.name())));
        for example in help.split("$ echo ").skip(1) {
            let mut lines = example.lines();
            let (input, command) = lines.next().unwrap().split_once(" | ").unwrap();
            let answer = run(mode.command().args(command.split(' ').skip(1)), input).answers();
            assert_eq!(answer.trim(), lines.next().unwrap().trim());
        }
    }
}

#[test]
fn version_names_the_binary() {
    for mode in [PIGEON_SWAP, SORTED] {
        let expected = format!("{} {}\n", mode.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(mode.run_with("--version", "").answers(), expected);
    }
}

#[test]
fn a_dash_means_standard_input() {
    assert_eq!(PIGEON_SWAP.run_with("-", "2 1 3 2").answers(), "2\n");
}

#[test]
fn wrong_usage_exits_2() {
    for (mode, flags, mention) in [
        (PIGEON_SWAP, "--append", "--append"),
        (PIGEON_SWAP, "--fast", "--fast"),
        (PIGEON_SWAP, "--plain=yes", "--plain"),
        (SORTED, "a.in b.in", "b.in"),
        (SORTED, "--source a.in", "FILE"),
        (SORTED, "--generate a.in", "FILE"),
        (SORTED, "--generate --size 1", "from 2 to 100000"),
        (PIGEON_SWAP, "--generate --operations 300001", "from 1 to 300000"),
        (SORTED, "--generate --shape round", "round"),
        (SORTED, "--seed 1", "--generate or --stress"),
        (SORTED, "--check --plain", "--plain"),
        (SORTED, "--check --trace", "together"),
        (SORTED, "--stress", "COMMAND"),
        (SORTED, "--input a.in", "only with --stress"),
        (SORTED, "--stress --input a.in --seed 1 true", "not go with --input"),
        (SORTED, "--stress --rounds 2 --input a.in true", "not go with --input"),
        (SORTED, "--stress --memory-limit 0 true", "--memory-limit"),
        (SORTED, "--stress --time-limit nan -- true", "--time-limit"),
    ] {
        let run = mode.run_with(flags, "");
        assert!(run.complaint(2).contains(mention) && run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for mode in TUNED.into_iter().chain(PLAIN) {
        for path in [folder.path(), &folder.path().join("missing.in")] {
            let path = path.to_str().unwrap();
            assert!(mode.run_on(path).complaint(1).contains(&format!("cannot read {path}: ")));
        }
    }
}

#[test]
fn plain_trips_with_advice_and_keeps_its_answers() {
    let [pigeon_swap, collection, _] = PLAIN;
    for (mode, input, answers) in [
        (pigeon_swap, "", ""),
        (pigeon_swap, "4294967295 1\n3 1\n", ""),
        (pigeon_swap, "2 3\n3 2\n3 3\n", "2\n"),
        (pigeon_swap, "2 3\n3 2\n3 0\n", "2\n"),
        (pigeon_swap, "2 3\n3 2\n", "2\n"),
        (collection, "4294967295 1\n1 1 1\n", ""),
        (collection, "2 3\n1 2 1\n1 x 1\n", "2\n"),
        (collection, "2 3\n2 1 1\n2 1 1\n1 1 5\n", ""),
        (collection, "2 1\n3 1 1\n", ""),
    ] {
        let advice = "the plain solution tripped on this input; run without --plain to see why";
        let expected = Run::new(1, answers, &format!("{}: {advice}\n", mode.name()));
        assert_eq!(run(mode.command().env("RUST_BACKTRACE", "1"), input), expected, "{input:?}");
    }
}
