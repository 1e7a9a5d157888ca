//! `--stress`, on a faulty program for each kind of fault.

// Named here only so that it is formatted and linted.
#[allow(dead_code)]
mod faulty;
#[cfg(target_os = "linux")]
mod innocent;
#[cfg(unix)]
mod launch;
mod own_input;
#[cfg(target_os = "linux")]
mod verdicts;

use std::sync::OnceLock;

use crate::common::{
    few_or_all, is_thorough, piped, run, saved, Mode, Run, APPENDED, PIGEON_SWAP, SORTED,
};
use crate::source::Program;

fn faulty() -> &'static str {
    static BUILT: OnceLock<Program> = OnceLock::new();
    let source = include_str!("faulty.rs");
    BUILT
        .get_or_init(|| Program::compile("faulty", source, "-O --edition=2021"))
        .0
        .to_str()
        .unwrap()
}

/// The soft and the hard limit that the tests have inherited. No process can raise the second.
#[cfg(target_os = "linux")]
#[allow(clippy::unnecessary_cast)] // They have another type on 32-bit Linux.
fn inherited(resource: nix::sys::resource::Resource) -> (u64, u64) {
    let (soft, hard) = nix::sys::resource::getrlimit(resource).unwrap();
    (soft as u64, hard as u64)
}

/// Tests the faulty program. The default time limit is one that a busy machine does not reach.
fn stress(mode: Mode, options: &[&str], task: &str, fault: &str) -> Run {
    let mut command = mode.command();
    command.args(["--stress", "--time-limit=60"]).args(options);
    run(command.args(["--", faulty(), task, fault]), "")
}

/// Checks that the input is legal, and that the program really fails on it.
fn assert_fails_on(mode: Mode, task: &str, fault: &str, input: &str) {
    assert_eq!(mode.run_with("--check", input).answers(), "");
    let got = run(piped(faulty()).args([task, fault]), input);
    assert!(
        got.code != Some(0) || got.stdout.split_whitespace().ne(mode.run(input).stdout.lines())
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
        for (fault, seed) in few_or_all(2, cases) {
            let found = stress(mode, &["--seed", seed], task, fault);
            assert_fails_on(mode, task, fault, found.says(1, &[]));
            assert!(found.stdout.lines().count() <= 7, "{fault} {found:?}");
            assert!(!found.stderr.contains("merge rule"), "{fault} {found:?}");
        }
    }
}

#[test]
fn the_report_names_the_operation_and_shows_the_trace() {
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "ignores-labels");
    let input = found.says(1, &["Operation #3 (line 4): expected 1, got 2."]);
    assert_eq!(input, "2 3\n2 1 2\n1 1 1\n3 1\n");
    let trace = PIGEON_SWAP.run_with("--trace", input).answers();
    assert!(found.stderr.ends_with(&trace) && !found.stderr.contains("reruns"));
}

/// The search takes seconds to come to these inputs, so a quick run starts at the size.
#[test]
fn a_fault_that_needs_a_large_size_keeps_only_that() {
    let large = saved(PIGEON_SWAP.input("random", 200_000, 100));
    let own = ["--input", large.to_str().unwrap()];
    let faults = [
        (&own[..], "short-table", "100001 1\n3 100001\n", "out of bounds"),
        (&own, "16-bits", "65536 1\n3 65536\n", "got 0"),
        (&[], "short-table", "100001 1\n3 100001\n", "out of bounds"),
        (&[], "16-bits", "65536 1\n3 65536\n", "got 0"),
    ];
    for (options, fault, input, mention) in few_or_all(1, faults) {
        let found = stress(PIGEON_SWAP, options, "pigeon_swap", fault);
        assert_eq!(found.says(1, &[mention]), input);
    }
}

/// The 501st answer is wrong. Which input first shows that depends on the shapes and on the
/// machine's speed, and so does what it shrinks to. The search takes seconds to come to one.
#[test]
fn a_fault_that_needs_a_long_input_gives_one_and_a_command() {
    if !is_thorough() {
        return;
    }
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "tires");
    let shrunk = found.says(1, &["wrong answer on"]);
    assert!(shrunk.lines().skip(1).count() > 500, "{found:?}");
    assert_fails_on(PIGEON_SWAP, "pigeon_swap", "tires", shrunk);

    let flags = found.stderr.lines().find_map(|line| line.strip_prefix("  pigeon_swap"));
    let rebuilt = PIGEON_SWAP.run_with(flags.expect("the report has a command"), "").answers();
    assert_fails_on(PIGEON_SWAP, "pigeon_swap", "tires", &rebuilt);
}

#[test]
fn the_other_merge_rule_is_recognised() {
    for (mode, task, advice) in [(SORTED, "append", "add"), (APPENDED, "sorted", "leave out")] {
        let mentions = ["other merge rule", &format!("{advice} --append")];
        assert_eq!(stress(mode, &[], task, "none").says(1, &mentions), "2 2\n2 2 1\n1 2 1\n");
    }
}

#[test]
fn unruly_programs_are_reported() {
    for (fault, mention) in [
        ("never-reads", "expected 1, got no answer"),
        ("extra", "expected the end, got \"done\""),
        ("floods", "too much output on"),
        ("exit-3", "debug: 1 answers"),
    ] {
        assert_eq!(
            stress(PIGEON_SWAP, &[], "pigeon_swap", fault).says(1, &[mention]),
            "1 1\n3 1\n"
        );
    }
}

/// The program never ends on any input, so it does not matter how soon it is stopped.
#[test]
fn an_endless_loop_is_stopped() {
    for fault in few_or_all(1, ["spins", "floods-errors"]) {
        let found = stress(SORTED, &["--time-limit=0.02"], "sorted", fault);
        found.says(1, &["time-out", "is unknown", "--time-limit SECONDS --"]);
    }
}
