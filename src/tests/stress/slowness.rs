//! The advice that a time-out gets.

use super::*;

const CAUSES: &str = "On a large input, these are the usual causes of a time-out:";
const SLOW_START: [&str; 2] = ["slow to start", "still be compiling"];

/// Goes wrong in this way from the large stage on.
fn when_large(fault: Imitation) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| if case.size >= 4000 { fault(case, limits) } else { right(case) }
}

#[test]
fn a_large_input_gets_the_usual_causes_and_the_command_for_the_idea() {
    for (problem, items, command) in [
        (PIGEON_SWAP, "all the pigeons", "\n  pigeon_swap --plain --source\n"),
        (SORTED, "a whole playlist", "\n  collection --plain --source\n"),
        (APPENDED, "a whole playlist", "\n  collection --append --plain --source\n"),
    ] {
        let told = stress_problem(problem, &options(), when_large(late));
        told.says(&[&format!("rightly.\n{CAUSES}\n- A pass over {items} in each"), command])
            .says(&["input or output", "not optimised", "has the sanitizers", "interpreter"])
            .says(&["prints debugging text"])
            .says(&["not been tried yet may take far longer"])
            .omits(&["stuck", "undefined behaviour"]);
        assert_eq!(told.report.contains("lost its balance"), problem != PIGEON_SWAP);
    }
}

/// With the other judge's flags, a program could pass here and be too slow there.
#[test]
fn the_usual_causes_give_java_the_flags_of_the_problems_own_judge() {
    let atcoder = "`java -Xss1024m -DONLINE_JUDGE=true`";
    let kattis = "`java -Xss64m -XX:+UseSerialGC`";
    stress(&options(), when_large(late)).says(&[atcoder]).omits(&["UseSerialGC"]);
    for problem in [SORTED, APPENDED] {
        stress_problem(problem, &options(), when_large(late)).says(&[kattis]).omits(&["-DONLINE"]);
    }
}

#[test]
fn any_other_cause_comes_second() {
    stress(&options(), when_large(endless)).says_in_order(&[CAUSES, "may be stuck"]);

    let (options, _file) = own(&reports(10_000));
    stress(&options, |case, limits| Run { output: Vec::new(), ..late(case, limits) })
        .says_in_order(&[CAUSES, "Nothing reached"]);
}

#[test]
fn no_cause_is_named_that_the_header_rules_out() {
    for (size, count, blames_passes, blames_lines, blames_tools) in [
        (100, 10_000, true, true, true),
        (99, 300_000, false, true, true),
        (10, 300_000, false, true, true),
        (1_000_000, 10, true, false, true),
        (1000, 1000, true, false, true),
        (1_000_000, 9, false, false, true),
        (1_000_000, 1, false, false, true),
        (10_000, 1, false, false, true),
        (9999, 1, false, false, false),
        (1000, 999, false, false, false),
        (10, 9999, false, false, false),
        (300, 300, false, false, false),
    ] {
        let (options, _file) = own(&format!("{size} {count}\n{}", "3 1\n".repeat(count)));
        let report = stress(&options, late).report;
        assert_eq!(report.contains("A pass over"), blames_passes, "{report}");
        assert_eq!(report.contains("input or output"), blames_lines, "{report}");
        for line in [CAUSES, "not optimised", "interpreter"] {
            assert_eq!(report.contains(line), blames_tools, "{report}");
        }
    }
}

#[test]
fn slow_lines_are_the_first_cause_on_the_input_with_ten_pigeons_or_records() {
    for (problem, header) in [(PIGEON_SWAP, "`10 300000`"), (SORTED, "`10 1000000`")] {
        let told = stress_problem(problem, &options(), |case, limits| {
            taking(case.operations.len() as f64 * 8e-6, case, limits)
        });
        told.says(&[header, &format!("{CAUSES}\n- Slow input")]).omits(&["A pass over", "balance"]);
        told.says(&["`endl`", "`Scanner`", "`input`", "`shift`"]);
    }
}

#[test]
fn a_loop_that_needs_only_a_large_size_gets_no_list_once_it_is_shrunk() {
    let (options, _file) = own(&format!("1000 20000\n{}", "3 1\n".repeat(20_000)));
    let told = stress(&options, |case, limits| {
        taking(if case.size > 400 { 1e6 } else { 0.001 }, case, limits)
    });
    told.says(&["`401 1`", "may be stuck"]).omits(&[CAUSES]);
}

#[test]
fn the_usual_causes_are_not_given_for_sleep_an_unread_input_or_a_rare_hang() {
    stress(&options(), when_large(blocked)).omits(&[CAUSES]);
    stress(&options(), when_large(endless_before_reading)).omits(&[CAUSES]);

    let is_first = Cell::new(true);
    let told = stress(&options(), |case, limits| {
        if case.size >= 4000 && is_first.replace(false) {
            endless(case, limits)
        } else {
            right(case)
        }
    });
    told.says(&["random seed"]).omits(&[CAUSES]);
}

#[test]
fn below_full_size_the_time_comes_with_the_statements_largest_size() {
    for (problem, largest) in [(PIGEON_SWAP, "1000000 300000"), (SORTED, "100000 1000000")] {
        let fact = format!("That was at `4000 12000`, and the statement allows up to `{largest}`");
        let told = stress_problem(problem, &options(), when_large(late));
        told.says(&[&format!("rightly in 3.00 s.\n{fact}")]);
    }
    let (full_size, _file) = own(&format!("1000000 300000\n{}", "3 1\n".repeat(300_000)));
    stress(&full_size, late).says(&["rightly in 3.00 s"]).omits(&["statement allows"]);
    stress(&options(), endless).omits(&["statement allows"]);
}

#[test]
fn a_slow_start_is_suggested_only_for_a_run_that_never_touched_its_input() {
    stress(&options(), endless_before_reading)
        .says(&SLOW_START)
        .says(&["before it reads"])
        .omits(&["probably"]);
    stress(&options(), endless).says(&["probably an endless loop"]).omits(&SLOW_START);
    stress(&options(), late).omits(&SLOW_START);
}

/// Only the first run hangs. The reruns pass, though with no query they do not count as passes.
#[test]
fn the_hint_on_a_slow_start_does_not_deny_that_reruns_have_passed() {
    let (options, _file) = own("3 2\n2 1 2\n2 1 3\n");
    let is_first = Cell::new(true);
    let told = stress_problem(SORTED, &options, |case, limits| {
        if is_first.replace(false) {
            return endless_before_reading(case, limits);
        }
        right(case)
    });
    told.says(&["failed 0 of 10 reruns"]).says(&SLOW_START).omits(&["passed"]);
}

/// It reads only after so long, and then answers or hangs.
fn starting(start: f64, then: Imitation) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| Run {
        has_touched_input: limits.time > seconds(start),
        ..then(case, limits)
    }
}

#[test]
fn a_rerun_shows_a_slow_start_only_under_the_real_limit() {
    stress(&options(), starting(2.5, late)).says(&SLOW_START).omits(&["loop"]);
    stress(&options(), starting(1.0, endless)).omits(&SLOW_START);
}

/// The reruns on the shrunk input are hasty, so they tell nothing of the start.
#[test]
fn a_slow_start_is_remembered_when_the_input_shrinks() {
    for (problem, input) in [(PIGEON_SWAP, TWO_SWAPS), (SORTED, "3 3\n2 1 2\n2 3 1\n1 3 2\n")] {
        let (options, _file) = own(input);
        for then in [late, endless] {
            let told = stress_problem(problem, &options, starting(2.5, then));
            assert!(told.says(&SLOW_START).input.len() < input.len());
        }
    }
}

#[test]
fn a_loop_that_fills_the_memory_is_given_its_peak() {
    let program = on_two_swaps(|case, limits| {
        let mut run = endless(case, limits);
        run.used.memory = 333 * MB;
        run
    });
    stress(&options(), program).says(&["reached 333 MB on a small input"]);
}
