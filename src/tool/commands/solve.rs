//! Runs a tuned solution with the care that a person needs: a fault gets its line and a reason.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::tool::explain;
use crate::tool::failure::{Failure, Outcome};
use crate::tool::input::typos::Typo;
use crate::tool::input::{End, Numbers, Source};
use crate::tool::task::Task;
use crate::tuned::cpu::Cpu;
use crate::tuned::io::{Writer, MAX_NUMBERS};
use crate::tuned::solve::{is_incomplete, SIZES};

/// Valid operations that have just been applied.
pub struct Batch<'a> {
    /// The input's header.
    pub size: u32,
    pub promised: usize,
    pub numbers: &'a [u32],
    pub answers: &'a [u32],
}

/// Prints the answers to one input. Those that come before a fault are printed too.
pub fn solve(task: Task, source: impl Source, sink: impl Write, cpu: Cpu) -> Outcome {
    run(task, source, sink, cpu, |writer, batch| {
        writer.print(batch.answers).map_err(Failure::Write)
    })
}

/// Solves one input, and leaves it to `show` to print each batch. The first may be empty.
pub fn run<W: Write>(
    task: Task,
    source: impl Source,
    sink: W,
    cpu: Cpu,
    show: impl FnMut(&mut Writer<W>, Batch<'_>) -> Result<(), Failure>,
) -> Outcome {
    let mut input = Numbers::new(source, task.lengths(), cpu);
    let mut writer = Writer::new(sink, cpu);
    let result = apply_all(task, &mut input, &mut writer, cpu, show);
    writer.sink.flush().map_err(Failure::Write)?;
    match result {
        Ok(()) => warning(&mut input),
        Err(Failure::Input { line, reason }) => {
            let (line, reason) = blame(input.typo_up_to(line), line, reason);
            Err(Failure::Input { line, reason })
        }
        Err(failure) => Err(failure),
    }
}

fn apply_all<W: Write>(
    task: Task,
    input: &mut Numbers<impl Source>,
    writer: &mut Writer<W>,
    cpu: Cpu,
    mut show: impl FnMut(&mut Writer<W>, Batch<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let size = header(input, task.items(), SIZES)?;
    let promised = header(input, "operations", 0..=u32::MAX)? as usize;
    let (mut state, mut left, mut answers) =
        (task.start(size, promised, cpu)?, promised, [0; MAX_NUMBERS / 2]);
    let (line, reason) = loop {
        let progress = state.apply(input.ready(), left, &mut answers);
        let numbers = &input.ready()[..progress.numbers];
        show(writer, Batch { size, promised, numbers, answers: &answers[..progress.answers] })?;
        input.consume(progress.numbers);
        left -= progress.operations;
        if left == 0 {
            return Ok(());
        } else if !is_incomplete(input.ready(), task.lengths()) {
            let (index, reason) = explain::refusal(&*state, input.ready());
            break (input.line_of(index), reason);
        }
        match input.advance(&mut writer.sink)? {
            None => {}
            Some(End::BadToken) => {
                let index = input.ready().len();
                break (input.line_of(index), explain::bad_token(input.bad_token(), index));
            }
            Some(End::OfInput) => {
                input.consume(input.ready().len());
                break (input.last_line(), explain::early_end(promised - left, promised));
            }
        }
    };
    Err(Failure::Input { line, reason })
}

/// Takes one number of the header.
fn header(
    input: &mut Numbers<impl Source>,
    what: &str,
    allowed: RangeInclusive<u32>,
) -> Result<u32, Failure> {
    let (line, found) = loop {
        if let Some(&number) = input.ready().first() {
            if !allowed.contains(&number) {
                break (input.line_of(0), number.to_string());
            }
            input.consume(1);
            return Ok(number);
        }
        match input.advance(&mut io::sink())? {
            None => {}
            Some(End::BadToken) => break (input.line_of(0), explain::quoted(input.bad_token())),
            Some(End::OfInput) => break (input.last_line(), "the end of the input".into()),
        }
    };
    Err(Failure::Input { line, reason: explain::bad_header(&found, what, &allowed) })
}

/// What there is to say about a valid input.
fn warning(input: &mut Numbers<impl Source>) -> Outcome {
    let last_line = input.last_line();
    let leftover = input.leftover_line()?;
    let (line, reason) = match (leftover, input.typo_up_to(last_line)) {
        (Some(line), typo) => blame(typo, line, explain::LEFTOVER.into()),
        (None, Some(Typo { line, cause, is_certain: true })) => {
            (*line, format!("{cause}, so the answers may not be what you meant"))
        }
        (None, _) => return Ok(None),
    };
    Ok(Some(format!("line {line}: {reason}")))
}

/// Puts the blame for a fault on an earlier typo, if there is one.
fn blame(typo: Option<&Typo>, line: u64, reason: String) -> (u64, String) {
    match typo {
        Some(Typo { line: first, cause, .. }) => {
            let place = if *first == line { "there".into() } else { format!("on line {line}") };
            (*first, format!("{cause}; this is the likely cause of the fault {place}: {reason}"))
        }
        None => (line, reason),
    }
}
