//! The right answers to an input, and how a program's output differs from them.

use super::fault::Fault;
use crate::cases::Case;
use crate::tool::{input::words::quoted, solver::Solver};
use crate::tuned::cpu::Cpu;

/// A right answer, and the index of the operation that asks for it.
#[derive(PartialEq)]
pub struct Answer {
    pub operation: usize,
    pub number: u32,
}

pub fn answers(case: &Case) -> Vec<Answer> {
    let count = case.operations.len();
    let numbers: Vec<u32> = case.operations.iter().flat_map(|next| next.numbers()).collect();
    let mut found: Vec<u32> = vec![0; count];
    let mut solver = Solver::new(case.problem, case.size, count, Cpu::detect());
    let progress = solver.apply(&numbers, count, &mut found);
    debug_assert_eq!(progress.operations, count, "every operation is valid");
    let queries = (0..count).filter(|&index| case.operations[index].is_query());
    queries.zip(found).map(|(operation, number)| Answer { operation, number }).collect()
}

/// The output was cut off, so its last token may be partial and the answers after it are unknown.
pub fn fault_in_flood(output: &[u8], answers: &[Answer]) -> Fault {
    let whole = &output[..output.iter().rposition(is_space).unwrap_or(0)];
    let seen = tokens(whole).count().min(answers.len());
    match compare(whole, &answers[..seen]) {
        Some(wrong @ Fault::WrongAnswer { .. }) => wrong,
        _ => Fault::Flood,
    }
}

/// Kattis divides tokens with C's `isspace`, which unlike Rust's includes the vertical tab.
fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == b'\x0b'
}

fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(is_space).filter(|token| !token.is_empty())
}

/// The first difference, if there is one.
pub fn compare(output: &[u8], answers: &[Answer]) -> Option<Fault> {
    let mut tokens = tokens(output);
    for &Answer { operation, number: expected } in answers {
        let got = tokens.next();
        if got != Some(expected.to_string().as_bytes()) {
            let got = got.map_or("no answer".into(), shown);
            return Some(Fault::WrongAnswer { operation, expected, got });
        }
    }
    tokens.next().map(|token| Fault::ExtraOutput(shown(token)))
}

/// A number as it is, and any other token in quotes, with invisible characters escaped.
pub fn shown(token: &[u8]) -> String {
    if (1..20).contains(&token.len()) && token.iter().all(u8::is_ascii_digit) {
        return String::from_utf8_lossy(token).into();
    }
    quoted(token)
}
