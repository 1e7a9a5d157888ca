//! The path from input to answers: read the header, then apply operations in batches.

use std::io::{self, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use crate::tuned::cpu::Cpu;
use crate::tuned::io::{Reader, Writer, MAX_NUMBERS};

/// How many pigeons or records an input may have.
pub const SIZES: RangeInclusive<u32> = 1..=10_000_000;
const _: () = assert!(*SIZES.end() <= Writer::<io::Stdout>::FAST, "answers print the fast way");

/// The state of a problem whose input is a size, a count, and that many operations.
pub trait Solution {
    /// How many numbers make an operation of this type. A type that does not exist may get 0.
    fn length(kind: u32) -> usize;

    /// The state at the start, with room for `count` operations.
    fn new(size: u32, count: usize, cpu: Cpu) -> Self;

    /// Applies up to `limit` operations from the front of `numbers`, and stores their answers.
    /// Stops before one that is incomplete or invalid.
    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress;
}

/// How far [`Solution::apply`] came.
pub struct Progress {
    pub numbers: usize,
    pub operations: usize,
    pub answers: usize,
}

/// Solves standard input. On invalid input, it prints the answers so far and exits with 1.
pub fn main<S: Solution>() -> ExitCode {
    if let Err(error) = solve::<S>(io::stdin(), io::stdout(), Cpu::detect()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

pub fn solve<S: Solution>(input: impl Read, output: impl Write, cpu: Cpu) -> io::Result<()> {
    // If this returns early, dropping the writer prints the answers so far.
    let reader = &mut Reader::new(input, cpu);
    let writer = &mut Writer::new(output, cpu);
    while reader.numbers().len() < 2 {
        read_more(reader, writer)?;
    }
    let size = reader.numbers()[0];
    let mut left = reader.numbers()[1] as usize;
    reader.consume(2);
    require(SIZES.contains(&size))?;

    let mut state = S::new(size, left, cpu);
    let mut answers = [0; MAX_NUMBERS];
    loop {
        let progress = state.apply(reader.numbers(), left, &mut answers);
        writer.print(&answers[..progress.answers])?;
        reader.consume(progress.numbers);
        left -= progress.operations;
        if left == 0 {
            return writer.sink.flush();
        }
        // What is left must be an operation that is not yet complete.
        let rest = reader.numbers();
        require(rest.is_empty() || rest.len() < S::length(rest[0]))?;
        read_more(reader, writer)?;
    }
}

/// Decodes another piece. The answers so far are written before any wait for input.
fn read_more(reader: &mut Reader<impl Read>, writer: &mut Writer<impl Write>) -> io::Result<()> {
    match reader.decode() {
        Some(([], _)) => {
            writer.sink.flush()?;
            require(reader.fill()?)
        }
        piece => require(piece.is_some()),
    }
}

fn require(condition: bool) -> io::Result<()> {
    if !condition {
        return Err(io::Error::new(ErrorKind::InvalidData, "invalid input"));
    }
    Ok(())
}

/// Counts from 0 what the input counts from 1. A 0 wraps around, so it fails any range check.
pub fn index(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}
