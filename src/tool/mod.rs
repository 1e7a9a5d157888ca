//! The command line: `args` reads the flags, `commands` carries them out, and the rest is plumbing.

mod args;
pub mod commands;
pub mod failure;
pub mod input;
mod memory;
mod solver;
mod streams;

use std::process::ExitCode;

use self::failure::Failure;
use crate::problem::{MergeRule, Problem};

/// The `main` of the `pigeon_swap` binary.
pub fn pigeon_swap_main() -> ExitCode {
    main(Problem::PigeonSwap)
}

/// The `main` of the `collection` binary.
pub fn collection_main() -> ExitCode {
    main(Problem::Collection(MergeRule::Sorted))
}

fn main(problem: Problem) -> ExitCode {
    if let Some(code) = commands::stress::supervisor::serve() {
        return code;
    }
    // With a handler, a write beyond `ulimit -f` fails instead of killing this process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let binary = problem.facts().binary;
    let (outcome, file) = match args::parse(problem) {
        Ok(command) => (commands::run(&command), command.file),
        Err(error) => (Err(Failure::Usage(error.to_string())), None),
    };
    let (code, message) = match outcome {
        Ok(warning) => (0, warning.map(|warning| format!("warning: {warning}"))),
        Err(failure) => failure.conclude(binary, file.as_deref()),
    };
    if let Some(message) = message {
        // A path or a flag may have a line break in it.
        streams::tell(&format!("{binary}: {}\n", message.replace(char::is_control, "?")));
    }
    ExitCode::from(code)
}
