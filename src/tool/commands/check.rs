//! `--check`: whether the judge could send an input. Solving is more lenient than this.

use std::io::{BufReader, Bytes, Read};

use crate::tool::explain;
use crate::tool::failure::{Failure, Outcome};
use crate::tool::input::typos::{header_miscount, operation_miscount};
use crate::tool::task::Task;
use crate::tuned::solve::index;
use crate::tuned::{cpu::Cpu, io::PIECE};

pub fn check(task: Task, source: impl Read) -> Outcome {
    let mut lines = StrictReader::new(source);
    let (size, promised) = header(task, &mut lines)?;
    let mut state = task.start(size, promised, Cpu::detect())?;
    let (is_pigeon_swap, mut has_report) = (task == Task::PigeonSwap, false);
    for done in 0..promised {
        if !lines.advance()? {
            return Err(lines.fault(explain::early_end(done, promised)));
        }
        let [kind, a, b] = lines.numbers;
        let Some(&length) = task.lengths().get(index(kind)) else {
            return Err(lines.fault(explain::bad_type(kind)));
        };
        let reason = if lines.count != length {
            operation_miscount(kind, length, lines.count)
        } else if state.apply(&lines.numbers, 1, &mut [0]).operations == 0 {
            explain::refusal(&*state, &lines.numbers).1
        } else if is_pigeon_swap && kind == 2 && a >= b {
            format!("a swap needs a < b, and this one has a = {a} and b = {b}")
        } else {
            has_report |= kind == 3;
            continue;
        };
        return Err(lines.fault(reason));
    }
    if lines.advance()? {
        return Err(lines.fault(explain::LEFTOVER.into()));
    } else if is_pigeon_swap && !has_report {
        return Err(
            lines.fault("the input ends without a report (expected at least one of type 3)".into())
        );
    }
    Ok(None)
}

fn header(task: Task, lines: &mut StrictReader<impl Read>) -> Result<(u32, usize), Failure> {
    let (sizes, counts) = (task.statement().sizes(), task.statement().counts());
    let found = lines.advance()?;
    let [size, count, _] = lines.numbers;
    let reason = if !found {
        explain::bad_header("the end of the input", task.items(), &sizes)
    } else if lines.count != 2 {
        header_miscount(lines.count)
    } else if !sizes.contains(&size) {
        explain::bad_header(&size.to_string(), task.items(), &sizes)
    } else if !counts.contains(&count) {
        explain::bad_header(&count.to_string(), "operations", &counts)
    } else {
        return Ok((size, count as usize));
    };
    Err(lines.fault(reason))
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

    fn fault(&self, reason: String) -> Failure {
        Failure::Input { line: self.line, reason }
    }

    /// Reads the next line. False at the end of the input.
    fn advance(&mut self) -> Result<bool, Failure> {
        self.count = 0;
        let mut token: Vec<u8> = Vec::new();
        while let Some(byte) = self.bytes.next().transpose().map_err(Failure::Read)? {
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
        let Some(number) = number.filter(|_| !matches!(token[..], [b'+', ..] | [b'0', _, ..]))
        else {
            let expected =
                number.map_or("a whole number within the limits".into(), |n| n.to_string());
            return Err(
                self.fault(format!("found {}, expected {expected}", explain::quoted(token)))
            );
        };
        if let Some(slot) = self.numbers.get_mut(self.count) {
            *slot = number;
        }
        self.count += 1;
        token.clear();
        Ok(())
    }
}
