//! Feeds a command the operations of one input, and gives each fault its line and its reason.

use std::io::{Read, Write};
use std::ops::RangeInclusive;

use super::numbers::{End, Numbers};
use super::{typos::Typo, words};
use crate::problem::{operation::Operation, referee::Refusal, Problem};
use crate::tool::failure::{Failure, Outcome};
use crate::tuned::{cpu::Cpu, io::Writer, solve::SIZES};

pub struct Feed<'a, R, W: Write> {
    pub problem: Problem,
    /// The header.
    pub size: u32,
    pub count: usize,
    /// How many operations are still to come.
    pub left: usize,
    pub numbers: Numbers<R>,
    /// It is flushed before any wait for input, at a fault and at the end, so no answer is lost.
    pub output: Writer<W>,
    stop_waiting: &'a dyn Fn(),
}

impl<'a, R: Read, W: Write> Feed<'a, R, W> {
    /// Reads the header. After a call of `stop_waiting`, a read of `text` must fail with
    /// `WouldBlock` where it would have waited.
    pub fn open(
        problem: Problem,
        (text, stop_waiting): (R, &'a dyn Fn()),
        sink: W,
        cpu: Cpu,
    ) -> Result<Self, Failure> {
        let numbers = Numbers::new(text, problem.facts().lengths, cpu);
        let output = Writer::new(sink, cpu);
        let mut feed = Self { problem, size: 0, count: 0, left: 0, numbers, output, stop_waiting };
        feed.size = feed.header_number(problem.facts().items, SIZES)?;
        feed.count = feed.header_number("operations", 0..=u32::MAX)? as usize;
        feed.left = feed.count;
        Ok(feed)
    }

    fn header_number(&mut self, what: &str, allowed: RangeInclusive<u32>) -> Result<u32, Failure> {
        let input = &mut self.numbers;
        let (line, found) = loop {
            if let Some(&number) = input.ready().first() {
                if !allowed.contains(&number) {
                    break (input.line_of(0), number.to_string());
                }
                input.consume(1);
                return Ok(number);
            }
            match input.advance(&mut self.output.sink)? {
                None => {}
                Some(End::BadToken) => {
                    let line = input.line_of(0);
                    match words::not_text(input.bad_token()) {
                        Some(reason) => return Err(self.fault(line, reason)),
                        None => break (line, words::quoted(input.bad_token())),
                    }
                }
                Some(End::OfInput) => break (input.last_line(), "the end of the input".into()),
            }
        };
        Err(self.fault(line, words::bad_header(&found, what, &allowed)))
    }

    /// Reads until the numbers that are ready begin with a whole operation, and returns it.
    /// `None` once the last one has been consumed.
    pub fn peek(&mut self) -> Result<Option<Operation>, Failure> {
        while self.left > 0 {
            let input = &mut self.numbers;
            if let Some(found) = self.problem.operation(input.ready()).transpose() {
                return found.map(Some).map_err(|refusal| self.refuse(refusal));
            }
            let (line, reason) = match (input.advance(&mut self.output.sink)?, input.ready().len())
            {
                (None, _) => continue,
                (Some(End::BadToken), place) => {
                    let (token, before) = (input.bad_token(), input.ready());
                    let mismatch = || words::bad_token(token, before, self.problem, self.size);
                    (input.line_of(place), words::not_text(token).unwrap_or_else(mismatch))
                }
                (Some(End::OfInput), unused) => {
                    input.consume(unused);
                    (input.last_line(), words::early_end(self.count - self.left, self.count))
                }
            };
            return Err(self.fault(line, reason));
        }
        Ok(None)
    }

    /// Moves past some operations, and the numbers that they took.
    pub fn consume(&mut self, operations: usize, numbers: usize) {
        self.left -= operations;
        self.numbers.consume(numbers);
    }

    /// The failure for the operation that [`Self::peek`] has found.
    pub fn refuse(&mut self, refusal: Refusal) -> Failure {
        self.fault(self.numbers.line_of(refusal.place()), refusal.to_string())
    }

    fn fault(&mut self, line: u64, reason: String) -> Failure {
        if let Err(error) = self.output.sink.flush() {
            return Failure::Write(error);
        }
        (self.stop_waiting)();
        let (line, reason) = blame(self.numbers.typo_up_to(line), line, reason);
        Failure::Input { line, reason }
    }

    /// Ends a valid input, with a warning if it had a typo or has data left over.
    pub fn finish(mut self) -> Outcome {
        self.output.sink.flush().map_err(Failure::Write)?;
        (self.stop_waiting)();
        let last_line = self.numbers.last_line();
        let leftover = self.numbers.leftover_line()?;
        // The warning is about the first token that is left over, which may be a number.
        let not_text = match self.numbers.ready() {
            [] => words::not_text(self.numbers.bad_token()),
            _ => None,
        };
        let (line, reason) = match (leftover, self.numbers.typo_up_to(last_line)) {
            (Some(line), typo) => blame(typo, line, not_text.unwrap_or(words::LEFTOVER.into())),
            (None, Some(Typo { line, cause, is_certain: true })) => {
                (*line, format!("{cause}, so the answers may not be what you meant"))
            }
            (None, _) => return Ok(None),
        };
        Ok(Some(format!("line {line}: {reason}")))
    }
}

/// Puts the blame for a fault on an earlier typo, if there is one.
fn blame(typo: Option<&Typo>, line: u64, reason: String) -> (u64, String) {
    match typo {
        Some(Typo { line: first, cause, .. }) => {
            let place = if *first == line { String::new() } else { format!(", on line {line}") };
            (
                *first,
                format!("{cause}; this is the likely cause of a second fault{place}: {reason}"),
            )
        }
        None => (line, reason),
    }
}
