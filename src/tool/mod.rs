//! The command line: what each binary does with its flags, and how it exits.

mod args;
pub mod commands;
mod explain;
pub mod failure;
pub mod input;
mod memory;
mod streams;
pub mod task;

use std::io::Write;
use std::process::ExitCode;

use self::args::{Action, Command};
use self::commands::{check, plain, solve, source, stress, trace};
use self::failure::{Failure, Outcome};
use self::input::unicode::Normalizer;
use self::streams::{Input, Output};
use self::task::Task;
use crate::cases::Shape;
use crate::tuned::cpu::Cpu;

/// The `main` of the `pigeon_swap` binary.
pub fn pigeon_swap_main() -> ExitCode {
    main(Task::PigeonSwap)
}

/// The `main` of the `collection` binary.
pub fn collection_main() -> ExitCode {
    main(Task::Sorted)
}

fn main(task: Task) -> ExitCode {
    let (outcome, file) = match args::parse(task) {
        Ok(command) => (run(&command), command.file),
        Err(error) => (Err(Failure::Usage(error.to_string())), None),
    };
    let (code, message) = match outcome {
        Ok(warning) => (0, warning.map(|warning| format!("warning: {warning}"))),
        Err(failure) => failure.conclude(task.binary(), file.as_deref()),
    };
    if let Some(message) = message {
        // A path or a flag may have a line break in it.
        streams::tell(&format!("{}: {}\n", task.binary(), message.replace(char::is_control, "?")));
    }
    ExitCode::from(code)
}

fn run(command: &Command) -> Outcome {
    memory::require(0)?;
    let task = command.task;
    let mut output = Output::standard().map_err(Failure::Write)?;
    let input = || -> Result<Normalizer<Input>, Failure> {
        let input = Input::open(command.file.as_deref()).map_err(Failure::Read)?;
        Ok(Normalizer::new(input, Cpu::detect()))
    };
    let text = match &command.action {
        Action::Solve { plain: true } => return plain::run(task, input()?, output),
        Action::Solve { .. } => return solve::solve(task, input()?, output, Cpu::detect()),
        Action::Check => return check::check(task, input()?),
        Action::Trace => return trace::trace(task, input()?, output),
        Action::Stress(options) => return stress::stress(task, options, output),
        Action::Generate(recipe) => recipe.generate()?.to_string(),
        Action::Source { plain: true } => source::plain(task),
        Action::Source { .. } => source::tuned(task),
        Action::Help => help(task),
        Action::Version => format!("{} {}\n", task.binary(), env!("CARGO_PKG_VERSION")),
    };
    // Embedded text has CRLF line ends if the checkout had.
    output.write_all(text.replace("\r\n", "\n").as_bytes()).map_err(Failure::Write)?;
    Ok(None)
}

fn help(task: Task) -> String {
    let page = match task {
        Task::PigeonSwap => include_str!("commands/help/pigeon_swap.txt"),
        Task::Sorted | Task::Appended => include_str!("commands/help/collection.txt"),
    };
    let line = |shape: &Shape| format!("  {:12}{}\n", shape.name, shape.about);
    let shapes: String = task.statement().shapes().iter().map(line).collect();
    let options = include_str!("commands/help/options.txt").trim_end();
    page.replace("{options}", options).replace("{shapes}", shapes.trim_end())
}
