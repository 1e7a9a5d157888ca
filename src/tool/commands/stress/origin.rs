//! Where an input comes from: a generator, or the user's own file.

use std::fmt;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use crate::cases::{Case, Recipe};
use crate::problem::Problem;
use crate::tool::input::{checker::Checker, unicode::normalize};
use crate::tool::streams::{printable, Input};
use crate::tool::{failure::Failure, memory};

/// It displays as what the user needs to get the input again: a command, or a file's name.
#[derive(Clone)]
pub enum Origin {
    Generated(Recipe),
    File(PathBuf),
    StandardInput,
}

impl Origin {
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Generated(_))
    }

    /// Fails unless there is also enough memory to judge a program on the input.
    pub fn load(&self, problem: Problem) -> Result<Case, Failure> {
        match self {
            Self::Generated(recipe) => {
                memory::require(memory::stress(problem, recipe.size, recipe.operations))?;
                Ok(recipe.generate())
            }
            Self::File(path) => read(problem, Some(path)),
            Self::StandardInput => read(problem, None),
        }
    }
}

fn read(problem: Problem, path: Option<&Path>) -> Result<Case, Failure> {
    let input = Input::open(path).map_err(Failure::Read)?;
    let mut text = BufReader::new(normalize(&input));
    if text.fill_buf().map_err(Failure::Read)?.is_empty() {
        return Err(Failure::EmptyFile);
    }
    let checker = Checker::open(problem, text)?;
    memory::require(memory::stress(problem, checker.size, checker.count as u32))?;
    let mut case =
        Case { problem, size: checker.size, operations: Vec::with_capacity(checker.count) };
    checker.read_operations(|operation| case.operations.push(operation))?;
    Ok(case)
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated(recipe) => recipe.fmt(f),
            Self::File(path) => f.write_str(&printable(&path.to_string_lossy())),
            Self::StandardInput => f.write_str("standard input"),
        }
    }
}
