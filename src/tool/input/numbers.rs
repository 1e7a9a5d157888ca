//! The tuned reader's numbers, each with its line.

use std::io::{ErrorKind, Read, Write};

use super::lines::LineEnds;
use super::typos::{Proofreader, Typo};
use crate::tool::failure::Failure;
use crate::tuned::{cpu::Cpu, io::Reader};

/// Why no more numbers come.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// The input has ended, or nothing more has arrived and reads may no longer wait.
    OfInput,
    BadToken,
}

/// A stream of numbers that knows their lines.
pub struct Numbers<R> {
    reader: Reader<R>,
    lines: LineEnds,
    proofreader: Proofreader,
    cpu: Cpu,
}

impl<R: Read> Numbers<R> {
    /// `lengths` says how many numbers make an operation of each type.
    pub fn new(source: R, lengths: [usize; 3], cpu: Cpu) -> Self {
        let lines = LineEnds::new();
        let proofreader = Proofreader::new(lengths);
        Self { reader: Reader::new(source, cpu), lines, proofreader, cpu }
    }

    /// The numbers that are decoded and not yet consumed.
    pub fn ready(&self) -> &[u32] {
        self.reader.numbers()
    }

    pub fn consume(&mut self, count: usize) {
        self.reader.consume(count);
    }

    /// The line of `ready()[index]`, or the line reached so far if there is no such number.
    pub fn line_of(&self, index: usize) -> u64 {
        match self.ready().len().saturating_sub(index) {
            0 => self.lines.current(),
            back => self.lines.counting_back(back),
        }
    }

    /// The line of the number consumed last, or 1 if there is none.
    pub fn last_line(&self) -> u64 {
        self.lines.counting_back(self.ready().len() + 1)
    }

    /// After [`End::BadToken`], that token, or its start if it is too long.
    pub fn bad_token(&self) -> &[u8] {
        self.reader.undecoded().split(u8::is_ascii_whitespace).next().unwrap_or_default()
    }

    /// Decodes more text, or says why there is none. `output` is flushed before any wait.
    /// Less than an operation may be left in [`Self::ready`].
    pub fn advance(&mut self, output: &mut impl Write) -> Result<Option<End>, Failure> {
        let carried = self.ready().len();
        match self.reader.decode() {
            None => return Ok(Some(End::BadToken)),
            Some(([], _)) => output.flush().map_err(Failure::Write)?,
            Some((text, numbers)) => {
                let line = self.lines.current();
                let numbers = &numbers[carried..];
                self.proofreader.read(numbers, self.lines.find_ends(text, self.cpu), line);
                return Ok(None);
            }
        }
        match self.reader.fill() {
            Ok(true) => Ok(None),
            Ok(false) => {
                self.proofreader.end_line(self.lines.current());
                Ok(Some(End::OfInput))
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(Some(End::OfInput)),
            Err(error) => Err(Failure::Read(error)),
        }
    }

    /// The line of any data that is left in a file, or that has already arrived through a pipe.
    pub fn leftover_line(&mut self) -> Result<Option<u64>, Failure> {
        while self.ready().is_empty() {
            if self.advance(&mut std::io::sink())?.is_some() {
                return Ok((!self.bad_token().is_empty()).then(|| self.line_of(0)));
            }
        }
        Ok(Some(self.line_of(0)))
    }

    /// The first typo up to `line`. Skips to the end of that line, as far as it has arrived.
    pub fn typo_up_to(&mut self, line: u64) -> Option<&Typo> {
        while self.lines.current() <= line {
            self.consume(self.ready().len());
            if !matches!(self.advance(&mut std::io::sink()), Ok(None)) {
                break;
            }
        }
        self.proofreader.typo().filter(|typo| typo.line <= line)
    }
}
