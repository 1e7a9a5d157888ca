//! The command line: what each binary does with its flags, and how it exits.

mod args;
pub mod commands;
pub mod failure;
pub mod input;
mod memory;
mod solver;
mod streams;

use std::io::Write;
use std::process::ExitCode;

use self::args::{Action, Command};
use self::commands::{check, generate, help, plain, solve, source, stress, trace};
use self::failure::{Failure, Outcome};
use self::input::{feed::Feed, unicode::Normalizer};
use self::streams::{Input, Output};
use crate::problem::{MergeRule, Problem};
use crate::tuned::cpu::Cpu;

/// The `main` of the `pigeon_swap` binary.
pub fn pigeon_swap_main() -> ExitCode {
    main(Problem::PigeonSwap)
}

/// The `main` of the `collection` binary.
pub fn collection_main() -> ExitCode {
    main(Problem::Collection(MergeRule::Sorted))
}

fn main(problem: Problem) -> ExitCode {
    let (outcome, file) = match args::parse(problem) {
        Ok(command) => (run(&command), command.file),
        Err(error) => (Err(Failure::Usage(error.to_string())), None),
    };
    let (code, message) = match outcome {
        Ok(warning) => (0, warning.map(|warning| format!("warning: {warning}"))),
        Err(failure) => failure.conclude(problem.facts().binary, file.as_deref()),
    };
    if let Some(message) = message {
        // A path or a flag may have a line break in it.
        streams::tell(&format!(
            "{}: {}\n",
            problem.facts().binary,
            message.replace(char::is_control, "?")
        ));
    }
    ExitCode::from(code)
}

fn run(command: &Command) -> Outcome {
    memory::require_buffers()?;
    let (problem, cpu) = (command.problem, Cpu::detect());
    let mut output = Output::standard().map_err(Failure::Write)?;
    let open = || Input::open(command.file.as_deref()).map_err(Failure::Read);
    let text = match &command.action {
        Action::Solve { plain: true } => {
            return plain::run(problem, Normalizer::new(&open()?, cpu), output)
        }
        Action::Check => return check::run(problem, Normalizer::new(&open()?, cpu)),
        action @ (Action::Solve { .. } | Action::Trace) => {
            let (input, is_trace) = (open()?, matches!(action, Action::Trace));
            let stop_waiting = || input.stop_waiting();
            let feed =
                Feed::open(problem, (Normalizer::new(&input, cpu), &stop_waiting), output, cpu)?;
            return if is_trace { trace::run(feed) } else { solve::run(feed, cpu) };
        }
        Action::Stress(options) => return stress::run(problem, options, output),
        Action::Generate(recipe) => generate::text(recipe)?,
        Action::Source { plain: true } => source::plain(problem),
        Action::Source { .. } => source::tuned(problem),
        Action::Help => help::text(problem),
        Action::Version => format!("{} {}\n", problem.facts().binary, env!("CARGO_PKG_VERSION")),
    };
    // Embedded text has CRLF line ends if the checkout had.
    output.write_all(text.replace("\r\n", "\n").as_bytes()).map_err(Failure::Write)?;
    Ok(None)
}
