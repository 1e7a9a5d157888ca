//! The command line: `args` reads the flags, `commands` carries them out, and the rest is plumbing.

mod args;
pub mod commands;
pub mod failure;
pub mod input;
mod memory;
mod solver;
mod streams;

use std::process::ExitCode;

use self::{commands::Action, failure::Failure};
use crate::problem::Problem;

/// The `main` of both binaries.
pub fn main(problem: Problem) -> ExitCode {
    if let Some(code) = commands::stress::supervisor::serve() {
        return code;
    }
    // With a handler, a write beyond `ulimit -f` fails instead of killing this process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let binary = problem.facts().binary;
    let (outcome, file, is_stress) = match args::parse(problem) {
        Ok(command) => {
            (commands::run(&command), command.file, matches!(command.action, Action::Stress(_)))
        }
        Err(error) => (Err(Failure::Usage(error.to_string())), None, false),
    };
    let code = outcome.as_ref().map_or_else(|failure| failure.exit_code(is_stress), |_| 0);
    let message = match outcome {
        Ok(warning) => warning.map(|warning| format!("warning: {warning}")),
        Err(failure) => failure.message(binary, file.as_deref(), is_stress),
    };
    if let Some(message) = message {
        streams::tell(&format!("{binary}: {}\n", streams::printable(&message)));
    }
    ExitCode::from(code)
}
