//! Flags to a command.

use std::path::PathBuf;

use lexopt::prelude::*;

use super::task::Task;

pub struct Command {
    pub action: Action,
    pub task: Task,
    pub plain: bool,
    /// `None` for standard input.
    pub file: Option<PathBuf>,
}

pub enum Action {
    Solve,
    Source,
    Help,
    Version,
}

/// Parses this process's arguments. `task` is the binary's own, which `--append` may change.
pub fn parse(mut task: Task) -> Result<Command, lexopt::Error> {
    let (mut plain, mut source) = (false, false);
    let mut file: Option<PathBuf> = None;
    let mut information: Option<Action> = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("plain") => plain = true,
            Long("append") if task != Task::PigeonSwap => task = Task::Appended,
            Long("source") => source = true,
            Short('h') | Long("help") => information = Some(Action::Help),
            Short('V') | Long("version") => information = Some(Action::Version),
            Value(path) if file.is_none() => file = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    if source && file.is_some() {
        return Err("--source reads no input, so it takes no FILE".into());
    }
    let action = information.unwrap_or(if source { Action::Source } else { Action::Solve });
    Ok(Command { action, task, plain, file: file.filter(|path| path.as_os_str() != "-") })
}
