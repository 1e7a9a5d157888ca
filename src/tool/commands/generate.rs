//! `--generate`: print a legal input.

use crate::cases::Recipe;
use crate::tool::{failure::Failure, memory};

pub fn text(recipe: &Recipe) -> Result<String, Failure> {
    memory::require(memory::case(recipe.size, recipe.operations))?;
    Ok(recipe.generate().to_string())
}
