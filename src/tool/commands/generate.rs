//! `--generate`: the arguments that make one input.

use std::fmt;

use crate::cases::{Case, Shape};
use crate::tool::failure::Failure;
use crate::tool::memory;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: &'static Shape,
    pub size: u32,
    pub operations: u32,
    pub seed: u64,
}

impl Recipe {
    pub fn generate(&self) -> Result<Case, Failure> {
        memory::require(memory::case(self.size, self.operations))?;
        Ok(self.shape.generate(self.size, self.operations, self.seed))
    }
}

/// The flags that print this input.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape: Shape { name, .. }, size, operations, seed } = self;
        write!(f, "--generate --shape {name} --size {size} --operations {operations} --seed {seed}")
    }
}
