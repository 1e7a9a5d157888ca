//! Solves an input as a validator would: a fault gets its line and a reason.

use std::io::{Read, Write};
use std::ops::RangeInclusive;

use crate::tuned::cpu::Cpu;
use crate::tuned::io::{Error, Reader};
use crate::tuned::solve::{is_incomplete, Problem, Solver, SIZES};

/// A problem that can say why it refused an operation.
pub trait Explain: Problem {
    /// What the header's first number counts.
    const ITEMS: &'static str;

    /// Given a whole operation of a known type, which operand (1 or 2) is invalid, and why.
    fn explain(&self, operation: &[u32]) -> (usize, String);
}

/// Why a run failed.
#[derive(Debug)]
pub enum Failure {
    Input { line: u64, reason: String },
    Read(std::io::Error),
    Write(std::io::Error),
}

/// Solves one input, and returns the line of any data left over. To find that, it reads past
/// the last operation only if it `may_wait`.
pub fn solve<P: Explain>(
    source: impl Read,
    sink: impl Write,
    may_wait: bool,
    cpu: Cpu,
) -> Result<Option<u64>, Failure> {
    let mut solver = Solver::new(source, sink, cpu);
    let size = header(&mut solver, P::ITEMS, SIZES)?;
    let promised = header(&mut solver, "operations", 0..=u32::MAX)?;
    let (mut state, mut left) = (P::new(size, cpu), promised);
    let result = solver.run(&mut state, &mut left);
    let reader = &mut solver.reader;
    result.map_err(|error| {
        failure(error, || bad_operation(reader, &state, promised - left, promised))
    })?;
    leftover_line(reader, may_wait)
}

fn header(
    solver: &mut Solver<impl Read, impl Write>,
    what: &str,
    allowed: RangeInclusive<u32>,
) -> Result<u32, Failure> {
    let (min, max) = (*allowed.start(), *allowed.end());
    let result = solver.header(allowed);
    let reader = &solver.reader;
    let describe = || {
        let found = reader.numbers().first().map(u32::to_string).or_else(|| quoted_token(reader));
        let found = found.unwrap_or_else(|| "the end of the input".into());
        let reason = format!("found {found}, expected the number of {what}, from {min} to {max}");
        (reader.line_of(0), reason)
    };
    result.map_err(|error| failure(error, describe))
}

/// The line and the reason for stopping after `done` operations.
fn bad_operation<P: Explain>(
    reader: &Reader<impl Read>,
    state: &P,
    done: u32,
    promised: u32,
) -> (u64, String) {
    let numbers = reader.numbers();
    let (index, reason) = match (is_incomplete::<P>(numbers), quoted_token(reader)) {
        (false, _) if (1..=3).contains(&numbers[0]) => state.explain(numbers),
        (false, _) => (0, format!("found operation type {}, expected 1, 2 or 3", numbers[0])),
        (true, Some(token)) if numbers.is_empty() => {
            (0, format!("found {token}, expected an operation type: 1, 2 or 3"))
        }
        (true, Some(token)) => (
            numbers.len(),
            format!("found {token}, expected a whole number from 1 to {}", SIZES.end()),
        ),
        (true, None) => {
            (0, format!("the input ends early: found {done} of the {promised} operations promised"))
        }
    };
    (reader.line_of(index), reason)
}

/// The start of the refused token, with control characters escaped.
fn quoted_token(reader: &Reader<impl Read>) -> Option<String> {
    const SHOWN: usize = 24;
    let bytes = reader.undecoded().split(u8::is_ascii_whitespace).next()?;
    let token = String::from_utf8_lossy(bytes);
    let start: String = token.chars().take(SHOWN).collect();
    let cut = if start.len() < token.len() { "..." } else { "" };
    let note = if bytes.len() == 4096 { " (too long)" } else { "" };
    (!token.is_empty()).then(|| format!("{:?}{note}", start + cut))
}

fn leftover_line(reader: &mut Reader<impl Read>, may_wait: bool) -> Result<Option<u64>, Failure> {
    while reader.numbers().is_empty() {
        let more = match reader.decode() {
            Ok(false) if may_wait => reader.fill(),
            decoded => decoded,
        };
        match more {
            Ok(true) => {}
            Ok(false) => return Ok(None),
            Err(Error::Read(error)) => return Err(Failure::Read(error)),
            Err(_) => break, // Data, though not a number.
        }
    }
    Ok(Some(reader.line_of(0)))
}

fn failure(error: Error, describe: impl FnOnce() -> (u64, String)) -> Failure {
    match error {
        Error::Input => {
            let (line, reason) = describe();
            Failure::Input { line, reason }
        }
        Error::Read(error) => Failure::Read(error),
        Error::Write(error) => Failure::Write(error),
    }
}
