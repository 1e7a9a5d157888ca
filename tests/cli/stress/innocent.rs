//! The way in which a program is run never counts against it.

use std::collections::HashSet;

use nix::sys::resource::Resource::{RLIMIT_AS, RLIMIT_CPU, RLIMIT_DATA, RLIMIT_STACK};

use super::{faulty, inherited};
use crate::common::{run, saved, Run, PIGEON_SWAP};

/// Tests a script on one input, whose answer is 1. In the script, `$0` is the faulty program.
fn stress(setup: &str, options: &[&str], script: &str) -> Run {
    let mut command = PIGEON_SWAP.after(setup);
    command.args(["--stress", "--input=-", "--time-limit=60"]).args(options);
    run(command.args(["--", "sh", "-c", script, faulty()]), "1 1\n3 1\n")
}

#[test]
fn a_write_to_standard_error_never_has_to_wait() {
    stress(":", &[], "$0 pigeon_swap impatient").says(0, &["passed"]);
}

#[test]
fn memory_that_a_child_only_borrows_is_counted_once() {
    stress(":", &["--memory-limit=50"], "$0 pigeon_swap lends").says(0, &["passed"]);
}

/// The script answers only once the room has been given back.
#[test]
fn chatter_is_freed_while_the_program_runs() {
    let script = "head -c 30000000 /dev/zero >&2
        while [ $(stat -L -c %b /dev/stderr) -gt 40000 ]; do sleep 0.01; done; echo 1";
    stress(":", &[], script).says(0, &["passed"]);
}

#[test]
fn a_cap_on_the_size_of_files_is_not_the_programs_crash() {
    for (setup, script, file) in [
        ("ulimit -f 0", "echo 1", "the program's input"),
        ("ulimit -f 4", "echo 1", "cannot write a file of 64 KiB in the temporary folder"),
        ("ulimit -f 100", "printf %200000s && echo 1", "the program's output"),
        ("ulimit -f 100", "printf %200000s >&2 && echo 1", "the program's standard error"),
    ] {
        stress(setup, &[], script).says(2, &[file, "ulimit -f"]);
    }
}

/// The script gives the limit as its answer, which is well beyond a first run's overtime.
#[test]
fn the_systems_limit_on_cpu_time_is_set_far_beyond_the_users() {
    for (limit, soft, hard) in [("15", 227, 681), ("1.9", 30, 90)] {
        for (script, seconds) in [("ulimit -St", soft), ("ulimit -Ht", hard)] {
            let got = format!("got {}.", inherited(RLIMIT_CPU).1.min(seconds));
            stress(":", &["--time-limit", limit], script).says(1, &[&got]);
        }
    }
}

/// The script gives its stack, in KiB, as its answer.
#[test]
fn the_stack_is_raised_to_the_judges_or_to_the_systems_cap() {
    let found = stress("ulimit -Ss 999", &[], "ulimit -s");
    assert!(!found.stderr.contains("got 999."), "{found:?}");
    // A cap on memory changes the figure, as another test shows.
    if inherited(RLIMIT_AS).0.min(inherited(RLIMIT_DATA).0) == u64::MAX {
        found.says(1, &[&format!("got {}.", inherited(RLIMIT_STACK).1.min(1 << 30) / 1024)]);
    }
}

/// With no limit on the stack, wide frames take far more memory than the supervisor can see in time.
#[test]
fn no_run_after_a_segmentation_fault_has_a_larger_stack() {
    let stacks = saved("");
    let script = format!("ulimit -s >>'{}'; kill -SEGV $$", stacks.display());
    stress(":", &[], &script).says(1, &["crash on", "stack overflow"]);
    let stacks = std::fs::read_to_string(stacks).unwrap();
    assert_eq!(HashSet::<&str>::from_iter(stacks.lines()).len(), 1, "{stacks}");
}
