//! One file or folder for each command, and the choice among them.

mod check;
mod generate;
mod help;
mod plain;
pub mod solve;
mod source;
pub mod stress;
mod trace;

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, Outcome};
use super::input::{feed::Feed, unicode::normalize};
use super::memory;
use super::streams::{self, Input};
use crate::cases::Recipe;
use crate::problem::Problem;
use crate::tuned::cpu::Cpu;

pub struct Command {
    pub action: Action,
    pub problem: Problem,
    /// `None` for standard input.
    pub file: Option<PathBuf>,
}

pub enum Action {
    Solve { plain: bool },
    Source { plain: bool },
    Check,
    Trace,
    Generate(Recipe),
    Stress(stress::Options),
    Help { lists_shapes: bool },
    Version,
}

pub fn run(command: &Command) -> Outcome {
    // Every command needs room for its buffers.
    memory::require(0)?;
    let problem = command.problem;
    let cpu = Cpu::detect();
    let mut output = streams::output(io::stdout()).map_err(Failure::Write)?;
    let open = || Input::open(command.file.as_deref()).map_err(Failure::Read);
    let text = match &command.action {
        Action::Solve { plain: true } => return plain::run(problem, normalize(&open()?), output),
        Action::Check => return check::run(problem, normalize(&open()?)),
        action @ (Action::Solve { .. } | Action::Trace) => {
            let input = open()?;
            let is_trace = matches!(action, Action::Trace);
            let stop_waiting = || input.stop_waiting();
            let feed = Feed::open(problem, (normalize(&input), &stop_waiting), output, cpu)?;
            return if is_trace { trace::run(feed) } else { solve::run(feed, cpu) };
        }
        Action::Stress(options) => return stress::run(problem, options, output),
        Action::Generate(recipe) => generate::text(recipe)?,
        Action::Source { plain: true } => source::plain(problem),
        Action::Source { .. } => source::tuned(problem),
        Action::Help { lists_shapes } => help::text(problem, *lists_shapes),
        Action::Version => format!("{} {}\n", problem.facts().binary, env!("CARGO_PKG_VERSION")),
    };
    // Embedded text has CRLF line ends if the checkout had.
    output.write_all(text.replace("\r\n", "\n").as_bytes()).map_err(Failure::Write)?;
    Ok(None)
}
