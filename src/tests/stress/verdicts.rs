//! Which fault a run is blamed for.

use super::*;

/// Every answer is 12. What was cut off at the limit is no wrong answer.
#[test]
fn a_flood_is_a_wrong_answer_only_if_a_whole_token_is_wrong() {
    let first = "12 3\n3 12\n3 12\n3 12\n";
    let (options, _file) = own(first);
    for (output, mention) in [
        ("12 7 9 9 9", "expected 12, got 7"),
        ("12 12 12 9 9", "too much output on"),
        ("12 12   ", "too much output on"),
        ("12 1", "too much output on"),
        ("    ", "too much output on"),
    ] {
        let told = stress(&options, |case, limits| {
            if case.to_string() != first {
                return right(case);
            }
            let mut run = Run { output: output.into(), ..crash() };
            run.used.output = limits.output + 1;
            run
        });
        told.says(&[mention]).omits(&["no answer"]);
    }
}

#[test]
fn answers_in_wide_columns_are_not_too_much_output() {
    let (options, _file) = own(&reports(300_000));
    let told = stress(&options, |_, _| {
        let mut run =
            Run { output: format!("{:21}\r\n", 1).repeat(300_000).into(), ..Run::default() };
        run.used.output = run.output.len() as u64;
        run
    });
    assert!(told.has_passed, "{told:?}");
}

/// The statuses are SIGXCPU, and the exit code by which a shell passes that on.
#[test]
#[cfg(unix)]
fn the_systems_limit_on_cpu_time_is_a_time_out_only_past_the_users() {
    for status in [24, 152 << 8].map(status_from_number) {
        let ended_after = |time: f64| {
            let mut run = Run { status, ..crash() };
            run.used.time = seconds(time);
            run
        };
        stress(&options(), |_, _| ended_after(4.0)).says(&["time-out on"]);
        stress(&options(), |_, _| ended_after(1.9)).says(&["crash on"]);
    }
}

/// The program appends on the first few such inputs, and sorts on the rest.
#[test]
fn the_other_rule_needs_five_votes_from_inputs_that_tell_the_rules_apart() {
    for appending_runs in [4, 5] {
        let votes = Cell::new(0);
        let told = stress_problem(SORTED, &options(), |case, _| {
            let sorted = Case { problem: SORTED, ..case.clone() };
            if case.problem == sorted.problem {
                return wrong(case);
            }
            if answers(case) != answers(&sorted) {
                votes.set(votes.get() + 1);
            }
            right(if votes.get() <= appending_runs { case } else { &sorted })
        });
        assert_eq!(told.report.contains("other merge rule"), appending_runs == 5);
    }
}
