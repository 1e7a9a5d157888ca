//! `--stress` on imitations of programs. They make up their own times and memory, so these tests
//! are quick, and give the same result on any machine under any load.

#[cfg(target_os = "linux")]
mod errors;
mod evidence;
mod interruptions;
mod launch;
mod limits;
mod message;
mod narrowing;
mod next_steps;
mod overtime;
mod plan;
mod runaways;
mod sanitizers;
mod search;
mod slowness;
mod thrift;
mod time_outs;
mod undefined;
mod unread;
mod verdicts;

use std::cell::Cell;
use std::time::Duration;

use super::{APPENDED, PIGEON_SWAP, SORTED};
use crate::cases::Case;
use crate::problem::operation::Operation::{Move, Swap};
use crate::problem::Problem;
use crate::tool::commands::stress::answers::answers;
use crate::tool::commands::stress::origin::Origin;
use crate::tool::commands::stress::supervisor::usage::{Limits, MB};
use crate::tool::commands::stress::supervisor::{processes::status_from_number, Run};
use crate::tool::commands::stress::{test, Conclusion, Inputs, Options};

type Imitation = fn(&Case, &Limits) -> Run;

fn options() -> Options {
    generated(1, 1)
}

fn generated(rounds: u32, seed: u64) -> Options {
    let inputs = Inputs::Generated { rounds, seed };
    Options { command: Vec::new(), seconds: 2.0, megabytes: 1024, inputs, prints_any_length: false }
}

/// Options for one input of the user's, and the file that holds it.
fn own(input: &str) -> (Options, tempfile::NamedTempFile) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    (Options { inputs: Inputs::Own(Origin::File(file.path().into())), ..options() }, file)
}

/// An input that only asks for pigeon 1, so many times.
fn reports(count: usize) -> String {
    format!("1 {count}\n{}", "3 1\n".repeat(count))
}

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

/// The right answers, at once.
fn right(case: &Case) -> Run {
    let lines: Vec<String> = answers(case).iter().map(|answer| answer.number.to_string()).collect();
    let mut run =
        Run { output: lines.join("\n").into(), has_touched_input: true, ..Run::default() };
    run.used.time = seconds(0.001);
    run.used.memory = 2 * MB;
    run
}

/// A 0 in place of the last answer.
fn wrong(case: &Case) -> Run {
    let mut run = right(case);
    let last_line = run.output.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    run.output.truncate(last_line);
    run.output.push(b'0');
    run
}

fn crash() -> Run {
    Run { status: status_from_number(6), has_touched_input: true, ..Run::default() }
}

/// The right answers after this much work, unless the limit comes first.
fn taking(work: f64, case: &Case, limits: &Limits) -> Run {
    let mut run = right(case);
    run.used.time = seconds(work).min(limits.time + seconds(0.01));
    if run.used.time < seconds(work) {
        run = Run { used: run.used, ..crash() };
    }
    run
}

fn endless(case: &Case, limits: &Limits) -> Run {
    taking(1e6, case, limits)
}

fn endless_before_reading(case: &Case, limits: &Limits) -> Run {
    Run { has_touched_input: false, ..endless(case, limits) }
}

/// Too slow for the default limit, but right if it is given longer.
fn late(case: &Case, limits: &Limits) -> Run {
    taking(3.0, case, limits)
}

/// Blocked until the limit ends it.
fn blocked(_: &Case, limits: &Limits) -> Run {
    let mut run = crash();
    run.used.idle_time = limits.idle_time + seconds(0.1);
    run
}

/// Takes so many megabytes a second until a limit stops it, or the stack is full.
fn growing(speed: f64, is_on_stack: bool, limits: &Limits) -> Run {
    let mut run = crash();
    while limits.broken_by(&run.used).is_none() && run.used.stack < 1024 * MB {
        run.used.time += seconds(0.01);
        run.used.memory += (speed * 0.01) as u64 * MB;
        if is_on_stack {
            run.used.stack = run.used.memory;
            run.used.stack_grew_at = run.used.time;
        }
    }
    run
}

fn floods(case: &Case, limits: &Limits) -> Run {
    let mut run = right(case);
    run.used.output = limits.output + 1;
    run
}

fn recurses(_: &Case, limits: &Limits) -> Run {
    growing(2000.0, true, limits)
}

/// A program that goes wrong in this way on an input with two swaps or more.
fn on_two_swaps(fault: impl Fn(&Case, &Limits) -> Run) -> impl Fn(&Case, &Limits) -> Run {
    move |case, limits| if swaps(case) >= 2 { fault(case, limits) } else { right(case) }
}

/// What a fault that needs two swaps shrinks to.
const TWO_SWAPS: &str = "2 3\n2 1 2\n2 1 2\n3 1\n";

fn swaps(case: &Case) -> usize {
    case.operations.iter().filter(|operation| matches!(operation, Swap { .. })).count()
}

fn moves(case: &Case) -> usize {
    case.operations.iter().filter(|operation| matches!(operation, Move { .. })).count()
}

/// What a test printed, and how often it ran the program.
#[derive(Debug)]
struct Told {
    has_passed: bool,
    input: String,
    report: String,
    runs: usize,
}

impl Told {
    #[track_caller]
    fn says(&self, parts: &[&str]) -> &Self {
        assert!(parts.iter().all(|part| self.report.contains(part)), "{}", self.report);
        self
    }

    #[track_caller]
    fn says_in_order(&self, parts: &[&str]) -> &Self {
        let places: Vec<_> = parts.iter().map(|part| self.report.find(part)).collect();
        assert!(places.windows(2).all(|pair| pair[0] < pair[1]), "{}", self.report);
        self.says(parts)
    }

    #[track_caller]
    fn omits(&self, parts: &[&str]) -> &Self {
        assert!(!parts.iter().any(|part| self.report.contains(part)), "{}", self.report);
        self
    }
}

fn stress(options: &Options, program: impl Fn(&Case, &Limits) -> Run) -> Told {
    stress_problem(PIGEON_SWAP, options, program)
}

/// The clock advances only by what the runs say that they took.
fn stress_problem(
    problem: Problem,
    options: &Options,
    program: impl Fn(&Case, &Limits) -> Run,
) -> Told {
    let runs = Cell::new(0);
    let now = Cell::new(Duration::ZERO);
    let counted = |case: &Case, limits: &Limits| {
        let run = program(case, limits);
        runs.set(runs.get() + 1);
        now.set(now.get() + run.elapsed);
        Ok(run)
    };
    let Conclusion { has_passed, report, printed } =
        test(problem, options, &counted, &|| now.get()).unwrap();
    let input = printed.map(|case| case.to_string()).unwrap_or_default();
    Told { has_passed, input, report, runs: runs.get() }
}
