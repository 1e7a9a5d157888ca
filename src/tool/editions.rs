//! Runs an edition with the care that a judge does not need and a person does.

use std::io::{self, BufReader, Read};
use std::panic::{self, AssertUnwindSafe};

use super::streams::{Input, Output};
use super::unicode::Normalizer;
use super::{Outcome, Trouble};
use crate::tool::diagnose::{self, Explain, Failure};
use crate::tuned::cpu::Cpu;

/// Runs a tuned edition on text in any accepted encoding, and warns of data left over.
pub(super) fn tuned<P: Explain>(input: Input, output: Output) -> Outcome {
    let cpu = Cpu::detect();
    let source = Normalizer::new(input.source, cpu);
    let leftover = diagnose::solve::<P>(source, output, !input.is_terminal, cpu)?;
    Ok(leftover.map(|line| format!("line {line}: data left over after the last operation")))
}

/// Runs a plain edition, which panics on bad input. Unwinding flushes the answers it had.
pub(super) fn plain(
    solve: fn(BufReader<ShortLines>, Output) -> io::Result<()>,
    input: Input,
    output: Output,
) -> Outcome {
    let input = BufReader::new(ShortLines { source: input.source, line_len: 0 });
    panic::set_hook(Box::new(|_| {}));
    match panic::catch_unwind(AssertUnwindSafe(|| solve(input, output))) {
        Ok(Ok(())) => Ok(None),
        Ok(Err(error)) => Err(Failure::Write(error).into()),
        Err(_) => Err(Trouble::PlainTripped),
    }
}

/// Fails on an endless line, which proconio would gather until memory ran out.
pub(super) struct ShortLines {
    source: Box<dyn Read>,
    line_len: usize,
}

impl Read for ShortLines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        /// Room for ten times the statements' largest input on one line.
        const MAX_LINE: usize = 256 << 20;
        let count = self.source.read(buffer)?;
        let ends_line = buffer[..count].contains(&b'\n');
        self.line_len = if ends_line { 0 } else { self.line_len + count };
        if self.line_len > MAX_LINE {
            return Err(io::Error::other("the line is too long"));
        }
        Ok(count)
    }
}
