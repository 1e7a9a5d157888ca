//! The way in which a program is run never counts against it.

use std::collections::HashSet;

use super::faulty;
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

/// The script answers only once the room has been given back.
#[test]
fn chatter_is_freed_while_the_program_runs() {
    let script = "head -c 30000000 /dev/zero >&2
        while [ $(stat -L -c %b /dev/stderr) -gt 40000 ]; do sleep 0.01; done; echo 1";
    stress(":", &[], script).says(0, &["passed"]);
}

#[test]
fn a_cap_on_the_size_of_files_is_not_the_programs_crash() {
    for stream in [1, 2] {
        let script = format!("printf %200000s >&{stream} && echo 1");
        assert!(stress("ulimit -f 100", &[], &script).complaint(2).contains("ulimit -f"));
    }
}

/// The script gives the limit as its answer.
#[test]
fn the_systems_limit_on_cpu_time_is_set_far_beyond_the_users() {
    for (limit, last_resort) in [("15", "got 47."), ("1.9", "got 7.")] {
        stress(":", &["--time-limit", limit], "ulimit -t").says(1, &[last_resort]);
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
