//! `--check`: whether the judge could send an input.

use std::io::Read;

use crate::problem::Problem;
use crate::tool::{failure::Outcome, input::checker::Checker};

pub fn run(problem: Problem, source: impl Read) -> Outcome {
    Checker::open(problem, source)?.read_operations(|_| {})?;
    Ok(None)
}
