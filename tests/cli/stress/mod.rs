//! `--stress`, on a faulty program for each kind of fault.

// Named here only so that it is formatted and linted.
#[allow(dead_code)]
mod faulty;
#[cfg(target_os = "linux")]
mod verdicts;

use std::sync::OnceLock;

use crate::common::{few_or_all, piped, run, Mode, Run, APPENDED, PIGEON_SWAP, SORTED};
use crate::source::Program;

fn faulty() -> &'static str {
    static BUILT: OnceLock<Program> = OnceLock::new();
    &BUILT
        .get_or_init(|| Program::compile("faulty", include_str!("faulty.rs"), "-O --edition=2021"))
        .0
}

/// A run that must find a fault. The time limit is one that a busy machine does not reach.
fn stress(mode: Mode, options: &[&str], task: &str, fault: &str) -> Run {
    let args = [&["--stress", "--time-limit", "60"], options, &["--", faulty(), task, fault]];
    let found = mode.run_with(&args.concat());
    assert_eq!(found.code, Some(1), "{found:?}");
    found
}

/// Checks that the input is legal, and that the program really fails on it.
fn assert_fails_on(mode: Mode, task: &str, fault: &str, input: &str) {
    assert_eq!(run(mode.command().arg("--check"), input).answers(), "");
    let (got, expected) = (run(piped(faulty()).args([task, fault]), input), mode.run(input));
    assert!(
        got.code != Some(0) || got.stdout.split_whitespace().ne(expected.stdout.split_whitespace())
    );
}

#[test]
fn typical_slips_shrink_to_six_operations_or_fewer() {
    for (mode, task, faults) in [
        (PIGEON_SWAP, "pigeon_swap", &["wrong-table", "ignores-labels", "swaps-labels"][..]),
        (SORTED, "sorted", &["queue", "least-tag", "splits-early", "joins-by-first"]),
        (APPENDED, "append", &["queue", "splits-early", "small-to-large"]),
    ] {
        let cases = ["1", "2", "3"].iter().flat_map(|seed| faults.iter().map(move |f| (f, seed)));
        for (fault, seed) in few_or_all(faults.len(), cases) {
            let found = stress(mode, &["--seed", seed], task, fault);
            assert_fails_on(mode, task, fault, &found.stdout);
            assert!(found.stdout.lines().count() <= 7, "{fault} {found:?}");
            assert!(!found.stderr.contains("merge rule"), "{fault} {found:?}");
        }
    }
}

#[test]
fn the_report_names_the_operation_and_shows_the_trace() {
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "ignores-labels");
    assert_eq!(found.stdout, "2 3\n2 1 2\n1 1 1\n3 1\n");
    assert!(found.stderr.contains("Operation #3 (line 4): expected 1, got 2."));
    let trace = run(PIGEON_SWAP.command().arg("--trace"), &found.stdout).answers();
    assert!(found.stderr.ends_with(&trace) && !found.stderr.contains("reruns"));
}

#[test]
fn a_fault_that_needs_a_large_size_keeps_only_that() {
    let faults = [("short-table", 100_001, "out of bounds"), ("16-bits", 65_536, "got 0")];
    for (fault, size, mention) in few_or_all(1, faults) {
        let found = stress(PIGEON_SWAP, &[], "pigeon_swap", fault);
        assert!(
            found.stdout == format!("{size} 1\n3 {size}\n") && found.stderr.contains(mention),
            "{found:?}"
        );
    }
}

#[test]
fn the_other_merge_rule_is_recognised() {
    for (mode, task, advice) in
        [(SORTED, "append", "add --append"), (APPENDED, "sorted", "leave out --append")]
    {
        let found = stress(mode, &[], task, "none");
        assert_eq!(found.stdout, "2 2\n2 2 1\n1 2 1\n");
        assert!(found.stderr.contains("other merge rule") && found.stderr.contains(advice));
    }
}

#[test]
fn unruly_programs_are_reported() {
    for (fault, mention) in [
        ("never-reads", "expected 1, got no answer"),
        ("extra", "expected the end of the output, got \"done\""),
        ("floods", "printed far too much"),
        ("exit-3", "debug: 1 answers"),
    ] {
        let found = stress(PIGEON_SWAP, &[], "pigeon_swap", fault);
        assert!(found.stdout == "1 1\n3 1\n" && found.stderr.contains(mention), "{found:?}");
    }
}

#[test]
fn an_endless_loop_is_shrunk() {
    let found = stress(PIGEON_SWAP, &["--time-limit", "0.1"], "pigeon_swap", "hangs");
    assert_eq!(found.stdout, "2 3\n2 1 2\n1 1 1\n3 1\n");
    assert!(
        found.stderr.contains("endless loop") && found.stderr.contains("--generate"),
        "{found:?}"
    );
    let found = stress(SORTED, &["--time-limit", "0.05"], "sorted", "floods-errors");
    assert!(
        ["  | 777", "is unknown. --time-limit"].iter().all(|part| found.stderr.contains(part)),
        "{found:?}"
    );
}

#[test]
fn an_input_that_stays_long_gives_its_command() {
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "tires");
    let command: Vec<&str> = found.stderr.lines().last().unwrap().split_whitespace().collect();
    assert_eq!((found.stdout.as_str(), command[0]), ("", "pigeon_swap"));
    assert_fails_on(
        PIGEON_SWAP,
        "pigeon_swap",
        "tires",
        &PIGEON_SWAP.run_with(&command[1..]).answers(),
    );
}
