//! Which fault a run is blamed for.

use super::*;

#[test]
fn a_wrong_answer_is_named_even_if_a_flood_follows() {
    for (answer, mention) in [("7", "expected 1, got 7"), ("1", "far too much output")] {
        let told = stress(&options(), |_, limits| {
            let mut run = Run { output: format!("{answer} 9 9 9").into(), ..crash() };
            run.used.output = limits.output + 1;
            run
        });
        told.says(&[mention]);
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
