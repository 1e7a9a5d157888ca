//! Judges one run of the user's program against the tuned solution.

use std::process::ExitStatus;
use std::time::Duration;

use super::program::{Ending, Program, Run};
use crate::cases::Case;
use crate::problem::Problem;
use crate::tool::{failure::Failure, solver::Solver};
use crate::tuned::cpu::Cpu;

/// What a program did wrong.
pub enum Fault {
    /// The first answer that differs. It belongs to this operation, counting from 0.
    WrongAnswer {
        operation: usize,
        expected: u32,
        got: Option<Vec<u8>>,
    },
    /// The first token after the last answer, if it was seen before the output limit.
    ExtraOutput {
        got: Option<Vec<u8>>,
        is_endless: bool,
    },
    Crash {
        status: ExitStatus,
        errors: Vec<u8>,
    },
    TimeOut {
        limit: Duration,
    },
}

impl Fault {
    /// Shrinking must not turn a wrong answer into a crash, or either into a time-out.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// Runs the program on a case. Returns its fault, if any, and how long it ran.
pub fn judge(
    program: &Program<'_>,
    problem: Problem,
    case: &Case,
) -> Result<(Option<Fault>, Duration), Failure> {
    let expected = answers(problem, case);
    // Room for any spacing that a judge would put up with.
    let max_output = (1 << 20) + 16 * expected.len() as u64;
    let Run { ending, time, output, errors } =
        program.run(&case.to_string(), max_output).map_err(Failure::Start)?;
    let fault = match ending {
        Ending::OutOfTime => Some(Fault::TimeOut { limit: program.time_limit }),
        Ending::Exited(status) if !status.success() => Some(Fault::Crash { status, errors }),
        Ending::Exited(_) => compare(&output, &expected, false),
        Ending::TooMuchOutput => compare(&output, &expected, true),
    };
    Ok((fault, time))
}

/// The right answers, each with the index of its operation.
pub fn answers(problem: Problem, case: &Case) -> Vec<(usize, u32)> {
    let mut solver = Solver::new(problem, case.size, case.operations.len(), Cpu::detect());
    let operations = case.operations.iter().enumerate();
    operations.filter_map(|(index, &operation)| Some((index, solver.answer(operation)?))).collect()
}

fn compare(output: &[u8], answers: &[(usize, u32)], is_endless: bool) -> Option<Fault> {
    let mut tokens = output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
    for &(operation, expected) in answers {
        let got = tokens.next();
        if got != Some(expected.to_string().as_bytes()) {
            return Some(Fault::WrongAnswer { operation, expected, got: got.map(Vec::from) });
        }
    }
    let got = tokens.next().map(Vec::from);
    (got.is_some() || is_endless).then_some(Fault::ExtraOutput { got, is_endless })
}
