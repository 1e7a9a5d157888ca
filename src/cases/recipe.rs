//! All that it takes to generate one input again.

use std::fmt;

use super::{Case, Shape};
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub problem: Problem,
    pub shape: &'static Shape,
    pub size: u32,
    pub operations: u32,
    pub seed: u64,
}

impl Recipe {
    pub fn generate(&self) -> Case {
        self.shape.generate(self.problem, self.size, self.operations, self.seed)
    }
}

/// The command that prints this input.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, shape, size, operations, seed } = self;
        write!(f, "{} --generate --shape {}", problem.facts().binary, shape.name)?;
        write!(f, " --size {size} --operations {operations} --seed {seed}")
    }
}
