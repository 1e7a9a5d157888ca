//! Flags to a command.

use std::path::PathBuf;

use lexopt::prelude::*;

pub struct Command {
    pub action: Action,
    pub edition: Edition,
    /// `None` for standard input.
    pub file: Option<PathBuf>,
}

pub enum Action {
    Solve,
    Source,
    Help,
    Version,
}

#[derive(Clone, Copy)]
pub enum Edition {
    Tuned,
    Plain,
    Appended,
}

/// Parses this process's arguments.
pub fn parse(has_append: bool) -> Result<Command, lexopt::Error> {
    let (mut plain, mut append, mut source) = (false, false, false);
    let mut file: Option<PathBuf> = None;
    let mut information: Option<Action> = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("plain") => plain = true,
            Long("append") if has_append => append = true,
            Long("source") => source = true,
            Short('h') | Long("help") => information = Some(Action::Help),
            Short('V') | Long("version") => information = Some(Action::Version),
            Value(path) if file.is_none() => file = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    let edition = match (plain, append) {
        (false, false) => Edition::Tuned,
        (true, false) => Edition::Plain,
        (false, true) => Edition::Appended,
        (true, true) => {
            return Err("--plain has only the sorted rule, so it cannot take --append".into())
        }
    };
    if source && file.is_some() {
        return Err("--source reads no input, so it takes no FILE".into());
    }
    Ok(Command {
        action: information.unwrap_or(if source { Action::Source } else { Action::Solve }),
        edition,
        file: file.filter(|path| path.as_os_str() != "-"),
    })
}
