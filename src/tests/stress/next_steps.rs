//! A report with no short input that always fails says what to try next.

use super::*;

#[test]
fn a_steady_failure_on_a_tiny_input_gets_no_advice() {
    let told = stress(&options(), on_two_swaps(|case, _| wrong(case)));
    let (before_trace, _) = told.report.split_once("\nWhat should happen").unwrap();
    assert_eq!(before_trace.lines().count(), 2, "{before_trace}");
}

/// Every other run fails. Memory at the edge of its limit does that with no seed.
#[test]
fn a_failure_that_comes_and_goes_is_put_down_to_a_seed() {
    let (options, _file) = own(&reports(1));
    let mut greedy = Run::default();
    greedy.used.memory = 1025 * MB;
    for (fault, is_advised) in [(Run::default(), true), (crash(), true), (greedy, false)] {
        let is_unlucky = Cell::new(true);
        let told = stress(&options, |case, _| {
            if is_unlucky.replace(!is_unlucky.get()) {
                fault.clone()
            } else {
                right(case)
            }
        });
        told.says(&["failed 5 of 10 reruns"]);
        for advice in ["`random_device`", "never initialised", "a fixed seed"] {
            assert_eq!(told.report.contains(advice), is_advised, "{}", told.report);
        }
    }
}

#[test]
fn a_long_input_is_put_down_to_the_fault_only_if_shrinking_had_the_time() {
    let (options, _file) = own(&reports(3000));
    let needs_length = [
        "seems to need a long input",
        "block size, threshold or buffer",
        "lets a short input show",
    ];
    let needs_time = ["ran out of time", "A short input may fail too", "a faster build"];
    for (time, said, unsaid) in [(0.0, needs_length, needs_time), (10.0, needs_time, needs_length)]
    {
        let told = stress(&options, |case, _| {
            let run = if case.operations.len() > 2048 { crash() } else { right(case) };
            Run { elapsed: seconds(time), ..run }
        });
        assert_eq!(told.says(&said).omits(&unsaid).omits(&["--input"]).input, "");
    }
}

#[test]
fn memory_that_grows_with_the_input_is_not_put_down_to_a_block_size() {
    let (options, _file) = own(&reports(3000));
    let told = stress(&options, |case, _| {
        let mut run = right(case);
        run.used.memory = case.operations.len() as u64 * MB / 2;
        run
    });
    told.says(&["memory limit exceeded", "seems to need a long input"]).omits(&["block size"]);
}

#[test]
fn the_sanitizers_are_suggested_if_the_run_does_not_end_in_overtime() {
    for (work, is_advised) in [(9.0, false), (600.0, true)] {
        let told = stress(&options(), |case, limits| {
            taking(if case.size > 300 { work } else { 0.001 }, case, limits)
        });
        for advice in ["may be stuck", "-fsanitize", "look elsewhere"] {
            assert_eq!(told.report.contains(advice), is_advised, "{}", told.report);
        }
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_not_put_down_to_the_length() {
    let (options, _file) = own(&reports(3000));
    let is_first = Cell::new(true);
    let told =
        stress(&options, |case, _| if is_first.replace(false) { crash() } else { right(case) });
    told.says(&["failed 0 of 10 reruns", "did not repeat"]).omits(&["long input"]);
}

#[test]
#[cfg(unix)]
fn advice_for_c_and_cpp_names_those_languages() {
    type Imitation<'a> = &'a dyn Fn(&Case, &Limits) -> Run;
    let is_unlucky = Cell::new(true);
    let faults: [(Imitation<'_>, &[&str]); 4] = [
        (
            &|case, limits| if case.is_short() { right(case) } else { endless(case, limits) },
            &["undefined behaviour"],
        ),
        (
            &|case, limits| {
                if case.operations.len() < 2 {
                    right(case)
                } else {
                    endless(case, limits)
                }
            },
            &["turn endless recursion"],
        ),
        (&|_, _| Run { status: status_from_number(11), ..crash() }, &["pointer", "local array"]),
        (
            &|case, _| if is_unlucky.replace(false) { crash() } else { right(case) },
            &["random_device"],
        ),
    ];
    for (fault, hints) in faults {
        let (options, _file) = own(&reports(3000));
        let report = stress(&options, fault).report;
        for hint in hints {
            let line = report.lines().find(|line| line.contains(hint));
            assert!(line.is_some_and(|line| line.contains("C or C++")), "{hint}: {report}");
        }
    }
}

#[test]
fn a_program_that_names_its_own_fault_gets_no_guess_about_a_long_input() {
    let (options, _file) = own(&reports(3000));
    for time in [0.0, 10.0] {
        let told = stress(&options, |case, _| {
            let failed = Run { errors: "RecursionError: too deep".into(), ..crash() };
            let run = if case.operations.len() > 2048 { failed } else { right(case) };
            Run { elapsed: seconds(time), ..run }
        });
        told.says(&["RecursionError"]).omits(&["block size", "faster build"]);
    }
}

/// The last program stops after N operations in place of Q, so on its shrunk input it is silent.
#[test]
fn missing_output_is_put_down_to_a_file_or_a_flush_only_if_no_run_has_passed() {
    stress(&options(), |case, _| Run { output: Vec::new(), ..right(case) })
        .says(&["got no answer", "write to a file, or not flush"]);
    stress(&options(), |case, _| wrong(case)).says(&["got 0"]).omits(&["Nothing reached"]);

    let told = stress(&options(), |case, _| {
        let mut cut = case.clone();
        cut.operations.truncate(case.size as usize);
        right(&cut)
    });
    told.says(&["got no answer"]).omits(&["Nothing reached", "flush"]);
    assert_eq!(told.input.matches("\n3 ").count(), 1, "{told:?}");
}

/// Shrinking can drop a Collection input's last query, and a silent program passes what is left.
#[test]
fn a_pass_with_no_answer_due_keeps_the_question_on_a_file_or_a_flush() {
    let (options, _file) = own("4 3\n1 1 1\n2 1 2\n2 3 4\n");
    for problem in [SORTED, APPENDED] {
        let has_passed = Cell::new(false);
        let told = stress_problem(problem, &options, |case, _| {
            has_passed.set(has_passed.get() || answers(case).is_empty());
            Run { output: Vec::new(), ..right(case) }
        });
        assert!(has_passed.get(), "shrinking must try an input with no query");
        told.says(&["got no answer", "write to a file, or not flush"]);
    }
}

/// What follows `--` goes to the program.
#[test]
fn an_option_of_the_tester_is_shown_in_its_place() {
    let following =
        |problem| move |case: &Case, _: &Limits| right(&Case { problem, ..case.clone() });
    let limit = "--stress --time-limit SECONDS -- COMMAND";
    stress(&options(), endless_before_reading).says(&[limit]);
    stress_problem(SORTED, &options(), endless).says(&[limit]);
    stress_problem(SORTED, &options(), following(APPENDED))
        .says(&["collection --stress --append -- COMMAND"]);
    stress_problem(APPENDED, &options(), following(SORTED))
        .says(&["collection --stress -- COMMAND"]);
}
