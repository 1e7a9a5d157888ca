//! The path from input to answers: read the header, then apply operations in batches.

use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use crate::tuned::cpu::Cpu;
use crate::tuned::io::{Error, Reader, Writer, MAX_NUMBERS};

/// How many pigeons or records an input may have.
pub const SIZES: RangeInclusive<u32> = 1..=10_000_000;

/// The state of a problem whose input is a size, a count, and operations of types 1 to 3.
pub trait Problem {
    /// How many numbers make an operation of each type.
    const LENGTHS: [usize; 3];

    fn new(size: u32, cpu: Cpu) -> Self;

    /// Applies up to `limit` operations from the front of `numbers`, and stores their answers.
    /// Stops before one that is incomplete or invalid.
    fn apply(&mut self, numbers: &[u32], limit: usize, answers: &mut [u32]) -> Progress;
}

/// How far [`Problem::apply`] came.
pub struct Progress {
    pub numbers: usize,
    pub operations: usize,
    pub answers: usize,
}

/// Solves standard input, as a judge wants it.
pub fn main<P: Problem>() -> ExitCode {
    let cpu = Cpu::detect();
    let mut solver = Solver::new(std::io::stdin(), std::io::stdout(), cpu);
    let result = solver.header(SIZES).and_then(|size| {
        let mut left = solver.header(0..=u32::MAX)?;
        solver.run(&mut P::new(size, cpu), &mut left)
    });
    match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Input) => eprintln!("line {}: invalid input", solver.reader.line_of(0)),
        Err(Error::Read(error) | Error::Write(error)) => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}

/// The input and the output. Answers are written before any wait, and before any error.
pub struct Solver<R, W: Write> {
    pub reader: Reader<R>,
    writer: Writer<W>,
}

impl<R: Read, W: Write> Solver<R, W> {
    pub fn new(source: R, sink: W, cpu: Cpu) -> Self {
        Self { reader: Reader::new(source, cpu), writer: Writer::new(sink, cpu) }
    }

    /// Takes one number of the header.
    pub fn header(&mut self, allowed: RangeInclusive<u32>) -> Result<u32, Error> {
        while self.reader.numbers().is_empty() {
            self.advance()?;
        }
        let number = self.reader.numbers()[0];
        if !allowed.contains(&number) {
            return Err(Error::Input);
        }
        self.reader.consume(1);
        Ok(number)
    }

    /// Applies operations until none is `left`. Whatever follows stays in the reader.
    pub fn run<P: Problem>(&mut self, state: &mut P, left: &mut u32) -> Result<(), Error> {
        let mut answers = [0; MAX_NUMBERS / 2];
        let result = loop {
            let progress = state.apply(self.reader.numbers(), *left as usize, &mut answers);
            self.writer.print(&answers[..progress.answers])?;
            self.reader.consume(progress.numbers);
            *left -= progress.operations as u32;
            if *left == 0 {
                break Ok(());
            } else if !is_incomplete::<P>(self.reader.numbers()) {
                break Err(Error::Input);
            } else if let Err(error) = self.advance() {
                break Err(error);
            }
        };
        self.writer.flush().and(result)
    }

    fn advance(&mut self) -> Result<(), Error> {
        while !self.reader.decode()? {
            self.writer.flush()?;
            if !self.reader.fill()? {
                return Err(Error::Input);
            }
        }
        Ok(())
    }
}

/// Whether more numbers could make these an operation.
pub fn is_incomplete<P: Problem>(numbers: &[u32]) -> bool {
    let length = numbers.first().map_or(Some(&1), |&kind| P::LENGTHS.get(index(kind)));
    length.is_some_and(|&length| numbers.len() < length)
}

/// Counts from 0 what the input counts from 1. A 0 wraps around, so it fails any range check.
pub fn index(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}
