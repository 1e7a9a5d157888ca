//! From the first fault to the input that is printed.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use super::*;

#[test]
fn shrinking_keeps_the_kind_of_fault() {
    let has_failed = Cell::new(false);
    let told = stress(&options(), |case, _| {
        if swaps(case) >= 2 {
            has_failed.set(true);
            wrong(case)
        } else if has_failed.get() {
            crash()
        } else {
            right(case)
        }
    });
    assert_eq!(told.says(&["wrong answer"]).input, TWO_SWAPS);
}

#[test]
fn a_long_trace_shows_its_last_steps() {
    let told = stress(&options(), |case, _| if moves(case) >= 20 { crash() } else { right(case) });
    assert_eq!(told.input.lines().count(), 1 + 21);
    told.says(&["the 9 operations before", "#10 ", "#21 "]).omits(&["#9 ", "starts in"]);
}

#[test]
fn an_input_is_printed_up_to_300_operations() {
    for (needed, lines) in [(300, 301), (301, 0)] {
        let is_hit = |case: &Case| case.operations.len() >= needed;
        let told = stress(&options(), |case, _| if is_hit(case) { crash() } else { right(case) });
        assert_eq!(told.input.lines().count(), lines);
        assert_eq!(told.report.contains("--generate"), lines == 0);
    }
}

/// Near the edge, only the first run at each size crashes.
#[test]
fn a_crash_at_the_edge_of_the_stack_is_shown_beyond_it() {
    let seen = RefCell::new(HashSet::new());
    let told = stress(&options(), |case, _| {
        let is_new = seen.borrow_mut().insert(case.size);
        if case.size >= 20_100 || (case.size >= 20_000 && is_new) {
            crash()
        } else {
            right(case)
        }
    });
    assert!(told.omits(&["reruns"]).input.starts_with("1000000 1\n"), "{told:?}");
}

#[test]
fn a_crash_that_comes_and_goes_at_any_size_is_shown_at_the_least() {
    let (options, _file) = own("50 1\n3 1\n");
    let runs = RefCell::new(HashMap::new());
    let told = stress(&options, |case, _| {
        let so_far = *runs.borrow_mut().entry(case.size).and_modify(|runs| *runs += 1).or_insert(1);
        if so_far <= 3 {
            crash()
        } else {
            right(case)
        }
    });
    assert_eq!(told.says(&["failed 2 of 10 reruns", "first failed"]).input, "1 1\n3 1\n");
}

/// The user could not get the shrunk input, so the operation's number must be the first input's.
#[test]
fn an_input_that_stays_too_long_to_print_is_reported_as_it_first_was() {
    let (options, _file) = own(&reports(3000));
    let told =
        stress(
            &options,
            |case, _| {
                if case.operations.len() > 400 {
                    wrong(case)
                } else {
                    right(case)
                }
            },
        );
    told.says(&["with the header `1 3000`", "Operation #3000", "got to the header `1 401`"]);
    told.says(&["too long for a terminal"]);
    assert_eq!(told.input, "");
}

/// No operation can go, so shrinking would take minutes.
#[test]
fn one_deadline_covers_votes_shrinking_and_reruns() {
    let lookups: String = (1..=200).map(|tag| format!("1 {tag} 1\n")).collect();
    let (options, _file) = own(&format!("200 200\n{lookups}"));
    let greedy: Imitation = |_, limits| {
        let mut run = crash();
        run.used.memory = limits.memory + 1;
        run
    };
    for fault in [|case: &Case, _: &Limits| wrong(case), |_: &Case, _: &Limits| crash(), greedy] {
        for time in [1.0, 7.0] {
            let told = stress_problem(SORTED, &options, |case, limits| {
                let run =
                    if case.operations.len() == 200 { fault(case, limits) } else { right(case) };
                Run { elapsed: seconds(time), ..run }
            });
            // Up to two runs come before the 30 s, and up to three start after them.
            let most_runs = 2 + (30.0 / time).ceil() as usize + 3;
            assert!(told.says(&["ran out of time"]).runs <= most_runs, "{told:?}");
        }
    }
}

#[test]
fn a_file_gets_the_simplest_input_however_long_and_the_report_is_about_that() {
    let (options, _file) = own(&reports(3000));
    let options = Options { prints_any_length: true, ..options };
    let faults: [(Imitation, &str); 3] = [
        (|case, _| wrong(case), "Operation #1000 "),
        (|_, _| crash(), "crash on"),
        (endless, "time-out on"),
    ];
    for (fault, mention) in faults {
        let told = stress(&options, |case, limits| match case.operations.len() {
            1000.. => fault(case, limits),
            _ => right(case),
        });
        let count = told.input.lines().count() - 1;
        assert!((1000..1100).contains(&count) && told.input == reports(count), "{count}");
        told.says(&[&format!("header `1 {count}`"), &mention.replace("1000", &count.to_string())]);
        told.says(&["first failed"]).omits(&["What should happen", "too long for a terminal"]);
    }
}

#[test]
fn a_file_also_gets_a_long_input_that_is_not_shrunk() {
    let options = Options { prints_any_length: true, ..options() };
    let told = stress(&options, |case, limits| match case.size {
        4000.. => late(case, limits),
        _ => right(case),
    });
    assert!(told.says(&["time-out on", "--generate"]).input.starts_with("4000 12000\n"));
}
