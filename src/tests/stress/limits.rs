//! When a run is stopped, and what for.

use super::seconds;
use crate::tool::commands::stress::supervisor::usage::{Excess, Limits, Usage, MB};

fn limits() -> Limits {
    Limits { output: 1000, ..Limits::new(seconds(2.0), 100 * MB) }
}

#[test]
fn a_limit_may_be_reached_but_not_passed() {
    let most = Usage {
        time: seconds(2.0),
        idle_time: seconds(8.0),
        memory: 100 * MB,
        output: 1000,
        stack: 1024 * MB,
        ..Usage::default()
    };
    let late = Usage { time: seconds(2.01), ..most };
    for (used, excess) in [
        (most, None),
        (late, Some(Excess::Time)),
        (Usage { idle_time: seconds(8.01), ..most }, Some(Excess::Time)),
        (Usage { memory: 100 * MB + 1, ..late }, Some(Excess::Memory)),
        (Usage { stack: 1024 * MB + 1, ..most }, Some(Excess::Stack)),
        (Usage { output: 1001, ..late }, Some(Excess::Output)),
    ] {
        assert_eq!(limits().broken_by(&used), excess, "{used:?}");
    }
}

#[test]
fn overtime_is_five_times_the_limit_or_the_usual_time_to_sleep() {
    for (limit, time, idle_time) in [(2.0, 10.0, 10.0), (0.5, 2.5, 3.5)] {
        let longer = Limits::new(seconds(limit), MB).with_overtime();
        assert_eq!((longer.time, longer.idle_time), (seconds(time), seconds(idle_time)));
    }
}

/// In a short run, most of the CPU time may come after the last look.
#[test]
fn a_stack_that_grew_at_the_last_look_grew_to_the_end() {
    for (seen_at, counted_at) in [(0.02, 0.09), (0.01, 0.01)] {
        let mut used =
            Usage { time: seconds(0.02), stack_grew_at: seconds(seen_at), ..Usage::default() };
        used.set_final_time(seconds(0.09));
        assert_eq!((used.time, used.stack_grew_at), (seconds(0.09), seconds(counted_at)));
    }
}

#[test]
#[cfg(unix)]
fn only_a_child_with_its_parents_very_figures_borrows_its_memory() {
    use crate::tool::commands::stress::supervisor::proc_files::Process;

    // Each has an id, a parent, a size and its resident pages.
    let all = [
        (7, 1, 9000, 50),
        (8, 7, 9000, 50),
        (9, 7, 9000, 49),
        (10, 7, 8000, 50),
        (11, 1, 9000, 50),
    ];
    let all = all.map(|(id, parent, size, pages)| {
        let stat = format!("{id} (a b) S {parent} {}{size} {pages} 0", "0 ".repeat(18));
        Process::parse(nix::unistd::Pid::from_raw(id), stat.as_bytes()).unwrap()
    });
    let borrows = all.each_ref().map(|process| process.borrows_memory(&all));
    assert_eq!(borrows, [false, true, false, false, false]);
}
