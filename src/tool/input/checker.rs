//! Reads only an input that the judge could send. Solving is more lenient than this.

use std::io::{BufReader, Bytes, Read};

use super::words;
use crate::problem::{operation::Operation, Problem};
use crate::tool::failure::Failure;
use crate::tuned::io::PIECE;

/// The most bytes in a line, with the blank lines before it. An endless one must be refused.
const MAX_LINE: usize = 16 << 20;

/// An input whose header the judge could send.
pub struct Checker<R> {
    problem: Problem,
    reader: StrictReader<R>,
    pub size: u32,
    pub count: usize,
}

impl<R: Read> Checker<R> {
    pub fn open(problem: Problem, source: R) -> Result<Self, Failure> {
        let mut reader = StrictReader::new(source);
        let (size, count) = header(problem, &mut reader)?;
        Ok(Self { problem, reader, size, count })
    }

    /// Checks the rest of the input, and hands each operation to `take`.
    pub fn read_operations(self, mut take: impl FnMut(Operation)) -> Result<(), Failure> {
        let Self { problem, mut reader, size, count } = self;
        let mut referee = problem.referee(size);
        for done in 0..count {
            if !reader.advance()? {
                return Err(reader.fault(words::early_end(done, count)));
            }
            let operation = problem.operation(&reader.numbers).map_err(|why| reader.fault(why))?;
            let kind = reader.numbers[0];
            let length = problem.facts().lengths[kind as usize - 1];
            let Some(operation) = operation.filter(|_| reader.count == length) else {
                return Err(reader.fault(words::operation_miscount(kind, length, reader.count)));
            };
            referee.accept(operation).map_err(|refusal| reader.fault(refusal))?;
            take(operation);
        }
        if reader.advance()? {
            return Err(reader.fault(words::LEFTOVER));
        }
        referee.finish().map_err(|refusal| reader.fault(refusal))
    }
}

fn header(problem: Problem, reader: &mut StrictReader<impl Read>) -> Result<(u32, usize), Failure> {
    let facts = problem.facts();
    if !reader.advance()? {
        return Err(reader.fault(words::bad_header(
            "the end of the input",
            facts.items,
            &facts.sizes,
        )));
    }
    if reader.count != 2 {
        return Err(reader.fault(words::header_miscount(reader.count)));
    }
    let [size, count, _] = reader.numbers;
    if !facts.sizes.contains(&size) {
        return Err(reader.fault(words::bad_header(&size.to_string(), facts.items, &facts.sizes)));
    }
    if !facts.counts.contains(&count) {
        return Err(reader.fault(words::bad_header(
            &count.to_string(),
            "operations",
            &facts.counts,
        )));
    }
    Ok((size, count as usize))
}

/// Reads the lines that are not blank. It looks at each token itself, because the tuned reader
/// does not tell `7` from `+7` or `07`.
struct StrictReader<R> {
    bytes: Bytes<BufReader<R>>,
    after_cr: bool,
    line_ends: u64,
    /// The latest line: where it is, how many numbers it has, and the first three of them.
    line: u64,
    count: usize,
    numbers: [u32; 3],
}

impl<R: Read> StrictReader<R> {
    fn new(source: R) -> Self {
        let bytes = BufReader::new(source).bytes();
        Self { bytes, after_cr: false, line_ends: 0, line: 1, count: 0, numbers: [0; 3] }
    }

    fn fault(&self, reason: impl ToString) -> Failure {
        Failure::Input { line: self.line, reason: reason.to_string() }
    }

    /// Reads the next line. False at the end of the input.
    fn advance(&mut self) -> Result<bool, Failure> {
        self.count = 0;
        let mut token: Vec<u8> = Vec::new();
        for len in 1.. {
            let Some(byte) = self.bytes.next().transpose().map_err(Failure::Read)? else { break };
            if len > MAX_LINE {
                self.line = self.line_ends + 1;
                let most = MAX_LINE >> 20;
                return Err(self.fault(format!(
                    "the line, with any blank ones before it, is over {most} MB long"
                )));
            }
            let ends_line = byte == b'\r' || (byte == b'\n' && !self.after_cr);
            self.after_cr = byte == b'\r';
            if !byte.is_ascii_whitespace() && token.len() < PIECE {
                token.push(byte);
                continue;
            }
            self.take(&mut token)?;
            self.line_ends += u64::from(ends_line);
            if ends_line && self.count > 0 {
                break;
            }
        }
        self.take(&mut token)?;
        Ok(self.count > 0)
    }

    fn take(&mut self, token: &mut Vec<u8>) -> Result<(), Failure> {
        if token.is_empty() {
            return Ok(());
        }
        self.line = self.line_ends + 1;
        let number = std::str::from_utf8(token).ok().and_then(|text| text.parse::<u32>().ok());
        let mismatch = |expected: &str| {
            let found = format!("found {}, expected {expected}", words::quoted(token));
            self.fault(words::not_text(token).unwrap_or(found))
        };
        let Some(number) = number else {
            return Err(mismatch("a whole number within the limits"));
        };
        if matches!(token[..], [b'+', ..] | [b'0', _, ..]) {
            return Err(mismatch(&number.to_string()));
        }
        if let Some(slot) = self.numbers.get_mut(self.count) {
            *slot = number;
        }
        self.count += 1;
        token.clear();
        Ok(())
    }
}
