//! `--stress`, on a faulty program for each kind of fault.

// Named here only so that it is formatted and linted.
#[allow(dead_code)]
mod faulty;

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

/// Runs the `--generate` command that ends a report.
fn rebuild(mode: Mode, report: &str) -> String {
    let command: Vec<&str> = report.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(command[..2], [mode.name(), "--generate"]);
    mode.run_with(&command[1..]).answers()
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
    assert!(found
        .stderr
        .ends_with(&run(PIGEON_SWAP.command().arg("--trace"), &found.stdout).answers()));
}

#[test]
fn a_fault_that_needs_a_large_size_keeps_only_that() {
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "16-bits");
    assert_eq!(found.stdout, "65536 1\n3 65536\n");
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "short-table");
    assert_eq!(found.stdout, "100001 1\n3 100001\n");
    assert!(found.stderr.contains("crash") && found.stderr.contains("out of bounds"), "{found:?}");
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
fn a_time_out_gives_the_command_in_place_of_the_input() {
    for fault in ["never-ends", "floods-errors"] {
        let found = stress(SORTED, &["--time-limit", "0.2"], "sorted", fault);
        assert!(
            found.stdout.is_empty() && found.stderr.contains("ran for over 0.2 s"),
            "{found:?}"
        );
        assert!(!SORTED.run(rebuild(SORTED, &found.stderr)).answers().is_empty());
    }
}

#[test]
fn so_does_an_input_that_stays_long() {
    let found = stress(PIGEON_SWAP, &[], "pigeon_swap", "tires");
    assert_eq!(found.stdout, "");
    assert_fails_on(PIGEON_SWAP, "pigeon_swap", "tires", &rebuild(PIGEON_SWAP, &found.stderr));
}

#[test]
fn a_right_program_passes() {
    for (mode, command) in few_or_all(
        1,
        [(PIGEON_SWAP, &[faulty(), "pigeon_swap", "none"][..]), (SORTED, &[SORTED.words()[0]])],
    ) {
        let run = mode.run_with(&[&["--stress", "--time-limit", "60", "--"], command].concat());
        assert!(
            run.code == Some(0) && run.stdout.is_empty() && run.stderr.contains("passed"),
            "{run:?}"
        );
    }
}

#[test]
fn a_command_that_cannot_start_exits_2() {
    let run = SORTED.run_with(&["--stress", "--", "./no such program"]);
    assert!(run.complaint(2).contains("./no such program"));
}

/// The program's child holds a named pipe open, so the end of that pipe shows that it is gone.
#[test]
#[cfg(unix)]
fn nothing_is_left_running_after_a_time_out_or_a_signal() {
    for limit in ["1", "600"] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        run(piped("mkfifo").arg(&pipe), "").answers();
        let mut command = SORTED.command();
        command.args([
            "--stress",
            "--time-limit",
            limit,
            "--",
            "sh",
            "-c",
            "sleep 600 >pipe & wait",
        ]);
        let child = command.current_dir(&folder).spawn().unwrap();
        crate::common::eventually(move || {
            let pipe = std::fs::File::open(pipe).unwrap();
            if limit == "600" {
                run(piped("sh").args(["-c", &format!("kill {}", child.id())]), "").answers();
            }
            assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
            assert_eq!(Run::of(child).code, (limit == "1").then_some(1));
        });
    }
}
