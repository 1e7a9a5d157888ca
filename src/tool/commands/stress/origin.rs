//! Where an input comes from: a generator, or the user's own file.

use std::fmt;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use crate::cases::{Case, Recipe};
use crate::problem::Problem;
use crate::tool::input::{checker::Checker, unicode, untidiness::Onlooker};
use crate::tool::{failure::Failure, memory, streams::Input};

/// It displays as what the user needs to get the input again: a command, or a file's name.
#[derive(Clone)]
pub enum Origin {
    Generated(Recipe),
    File(PathBuf),
    StandardInput,
}

pub struct Loaded {
    pub case: Case,
    /// What the user's file has, and the program is not given.
    pub untidiness: Vec<&'static str>,
}

impl Origin {
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Generated(_))
    }

    /// Fails unless there is also enough memory to judge a program on the input.
    pub fn load(&self, problem: Problem) -> Result<Loaded, Failure> {
        match self {
            Self::Generated(recipe) => {
                memory::require(memory::stress(problem, recipe.size, recipe.operations))?;
                Ok(Loaded { case: recipe.generate(), untidiness: Vec::new() })
            }
            Self::File(path) => read(problem, Some(path)),
            Self::StandardInput => read(problem, None),
        }
    }
}

fn read(problem: Problem, path: Option<&Path>) -> Result<Loaded, Failure> {
    let refused = |failure: Failure| Failure::Refused(Box::new(failure));
    let input = Input::open(path).map_err(Failure::Read).map_err(refused)?;
    let mut saved = BufReader::new(&input);
    let first_byte = saved.fill_buf().map_err(Failure::Read).map_err(refused)?.first().copied();
    let mut onlooker = Onlooker::new(unicode::decode(saved), first_byte);
    let mut text = BufReader::new(unicode::tidy(&mut onlooker));
    if text.fill_buf().map_err(Failure::Read).map_err(refused)?.is_empty() {
        return Err(refused(Failure::EmptyFile));
    }
    let checker = Checker::open(problem, text).map_err(refused)?;
    memory::require(memory::stress(problem, checker.size, checker.count as u32))?;
    let mut case =
        Case { problem, size: checker.size, operations: Vec::with_capacity(checker.count) };
    checker.read_operations(|operation| case.operations.push(operation)).map_err(refused)?;
    Ok(Loaded { case, untidiness: onlooker.finish() })
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated(recipe) => recipe.fmt(f),
            // A path may have a line break or an escape sequence in it.
            Self::File(path) => f.write_str(&path.to_string_lossy().replace(char::is_control, "?")),
            Self::StandardInput => f.write_str("standard input"),
        }
    }
}
