//! What the report says of a run that went on past the time limit.

use super::*;
use crate::tool::commands::stress::supervisor::usage::Usage;

#[test]
fn a_slow_program_gets_overtime() {
    for (work, outcome, expected_overtime_runs) in [
        (9.5, "Given longer, it answered rightly in 9.50 s.", 2),
        (600.0, "Given longer, it had still not ended after 10.01 s.", 1),
    ] {
        let overtime_runs = Cell::new(0);
        let passed = Cell::new(0);
        let told = stress(&options(), |case, limits| {
            if case.size > 300 {
                overtime_runs.set(overtime_runs.get() + usize::from(limits.time > seconds(2.0)));
                return taking(work, case, limits);
            }
            passed.set(passed.get() + 1);
            right(case)
        });
        let passed = format!("it answered {} inputs rightly", passed.get());
        told.says(&["time-out", "over 2 s", outcome, &passed, "--generate"]);
        assert_eq!(told.omits(&["loop", "What should happen", "compiling"]).input, "");
        assert_eq!(overtime_runs.get(), expected_overtime_runs);
    }
}

#[test]
fn a_run_that_goes_wrong_in_overtime_is_not_called_right_and_its_words_are_shown() {
    let (options, _file) = own("1000 1\n3 1\n");
    let told = stress(&options, |case, limits| {
        let run = taking(3.0, case, limits);
        let errors = if run.status.success() { "late words" } else { "" };
        Run { output: Vec::new(), errors: errors.into(), ..run }
    });
    told.says(&["time-out", "it failed after 3.00 s: wrong answer", "  | late words"]);
}

#[test]
fn a_run_that_crashes_in_overtime_gives_its_status() {
    let (options, _file) = own("1000 1\n3 1\n");
    let told =
        stress(&options, |case, limits| Run { used: taking(3.0, case, limits).used, ..crash() });
    told.says(&[&format!("Given longer, it crashed after 3.00 s, with {}.", crash().status)]);
}

#[test]
fn a_run_in_overtime_may_also_wait_longer() {
    let (options, _file) = own("1000 1\n3 1\n");
    let told = stress(&options, |case, _| {
        let mut run = right(case);
        run.used.idle_time = seconds(9.0);
        run
    });
    told.says(&["Given longer, it answered rightly in 0.00 s and 9.00 s of waiting."]);
}

/// Each program shows its fault, and says why, only after the time limit.
#[test]
fn the_outcome_is_kept_when_the_input_is_shrunk() {
    let greedy: Imitation = |case, _| {
        let mut run = right(case);
        run.used.memory = 1025 * MB;
        run
    };
    let outcomes: [(Imitation, &str, bool); 4] = [
        (|case, _| right(case), "answered rightly in 3.00 s", false),
        (|case, _| wrong(case), "failed after 3.00 s: wrong answer", true),
        (|_, _| crash(), "crashed after 3.00 s", true),
        (greedy, "failed after 3.00 s: memory limit exceeded", true),
    ];
    for (ending, outcome, shows_words) in outcomes {
        let program = on_two_swaps(|case, limits| {
            if limits.time < seconds(3.0) {
                return late(case, limits);
            }
            let mut run = Run { errors: "last words".into(), ..ending(case, limits) };
            run.used.time = seconds(3.0);
            run
        });
        let told = stress(&options(), program);
        let fact = format!("Given longer on the input on which it first failed, it {outcome}");
        assert_eq!(
            told.says(&["time-out on", &fact]).omits(&["a loop", "endless loop"]).input,
            TWO_SWAPS
        );
        assert_eq!(told.report.contains("  | last words"), shows_words, "{}", told.report);
    }
    stress(&options(), on_two_swaps(endless)).says(&["first failed, it had still not ended"]);
}

/// Its stack grows for 3 s, so it is deep and growing whenever a run is stopped before that.
fn deep(afterwards: Imitation) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| {
        let until = Limits { time: limits.time.min(seconds(3.0)), ..*limits };
        let descent = growing(100.0, true, &until);
        if limits.time < seconds(3.0) {
            return descent;
        }
        let mut run = afterwards(case, limits);
        run.used = Usage { time: run.used.time.max(descent.used.time), ..descent.used };
        run
    }
}

#[test]
fn a_rerun_that_is_stopped_with_a_deep_stack_is_only_late() {
    let unsaid = ["runaway stack", "probably endless recursion", "failed too", "not counted"];
    let endings: [(Imitation, &str); 3] = [
        (|case, _| right(case), "answered rightly"),
        (|case, _| wrong(case), "wrong answer"),
        (endless, "had still not ended"),
    ];
    for (ending, outcome) in endings {
        let (options, _file) = own("1000 1\n3 1\n");
        let program = deep(ending);
        stress(&options, |case, limits| match case.size {
            1000 => program(case, limits),
            _ => right(case),
        })
        .says(&["time-out on", outcome])
        .omits(&unsaid);
    }
    // So is a run on a shrunk input.
    let told = stress(&options(), on_two_swaps(deep(|case, _| right(case))));
    assert_eq!(told.says(&["time-out on", "answered rightly"]).omits(&unsaid).input, TWO_SWAPS);
}

#[test]
fn a_sleeper_is_said_to_be_given_longer_only_if_it_was() {
    let under =
        |seconds: f64, program: Imitation| stress(&Options { seconds, ..options() }, program);
    under(1.0, blocked).says(&["It had still not ended"]).omits(&["longer"]);
    under(1.1, blocked).says(&["Given longer, it had still not ended"]);
    under(1.0, endless).says(&["Given longer, it had still not ended"]);
}

/// Without `/proc`, a run looks idle all through, and its CPU time comes at the end.
#[test]
fn work_that_could_not_be_seen_is_not_called_waiting() {
    for (work, outcome) in [(9.98, "after 9.98 s."), (1.0, "after 1.00 s and 9.10 s of waiting.")] {
        let told = stress(&options(), |case, limits| {
            let mut run = blocked(case, limits);
            run.used.set_final_time(seconds(work));
            run
        });
        told.says(&[outcome]);
    }
}
