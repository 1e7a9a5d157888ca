//! Judges one run of the user's program against the tuned solution.

use std::ffi::OsString;

use super::supervisor::usage::{Excess, Usage};
use super::supervisor::{self, Run};
use crate::cases::Case;
use crate::tool::{failure::Failure, input::words::quoted, solver::Solver};
use crate::tuned::cpu::Cpu;

/// What a program did wrong.
pub enum Fault {
    /// The first answer that differs. It belongs to this operation, counting from 0.
    WrongAnswer { operation: usize, expected: u32, got: String },
    /// What came after the last answer.
    ExtraOutput(String),
    /// How the program ended.
    Crash(String),
    /// It took too long.
    TimeOut,
    /// It took too much memory.
    Memory,
}

impl Fault {
    /// Shrinking must not turn one kind of fault into another.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// The user's program, and the limits that it must keep.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a [OsString],
    pub limits: Usage,
}

impl Judge<'_> {
    pub fn run(&self, case: &Case) -> Result<(Option<Fault>, Run), Failure> {
        let expected = answers(case);
        // Room for any spacing that a judge would put up with.
        let limits = Usage { output: ((1 << 20) + 16 * expected.len()) as f64, ..self.limits };
        let run =
            supervisor::run(self.program, &case.to_string(), limits).map_err(Failure::Start)?;
        let fault = match (run.used.excess(&limits), &run.crash) {
            (Some(Excess::Time), _) => Some(Fault::TimeOut),
            (Some(Excess::Memory), _) => Some(Fault::Memory),
            (Some(Excess::Output), _) => match compare(&run.output, &expected) {
                wrong @ Some(Fault::WrongAnswer { .. }) => wrong,
                _ => Some(Fault::ExtraOutput("far too much output".into())),
            },
            (None, Some(status)) => Some(Fault::Crash(status.clone())),
            (None, None) => compare(&run.output, &expected),
        };
        Ok((fault, run))
    }
}

/// The right answers, each with the index of its operation.
pub fn answers(case: &Case) -> Vec<(usize, u32)> {
    let mut solver = Solver::new(case.problem, case.size, case.operations.len(), Cpu::detect());
    let operations = case.operations.iter().enumerate();
    operations.filter_map(|(index, &operation)| Some((index, solver.answer(operation)?))).collect()
}

fn compare(output: &[u8], answers: &[(usize, u32)]) -> Option<Fault> {
    // Kattis divides tokens with C's `isspace`, which unlike Rust's includes the vertical tab.
    let is_space = |&byte: &u8| byte.is_ascii_whitespace() || byte == b'\x0b';
    let mut tokens = output.split(is_space).filter(|token| !token.is_empty());
    for &(operation, expected) in answers {
        let got = tokens.next();
        if got != Some(expected.to_string().as_bytes()) {
            let got = got.map_or("no answer".into(), shown);
            return Some(Fault::WrongAnswer { operation, expected, got });
        }
    }
    tokens.next().map(|token| Fault::ExtraOutput(shown(token)))
}

/// A number as it is, and any other token in quotes.
fn shown(token: &[u8]) -> String {
    if token.len() < 20 && token.iter().all(u8::is_ascii_digit) {
        return String::from_utf8_lossy(token).into();
    }
    quoted(token)
}

/// An input, and how the program failed on it.
pub struct Finding {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
}
