//! Whole inputs: how to generate them, and how to shrink one that makes a program fail.

mod case;
mod recipe;
pub(crate) mod shapes;
pub(crate) mod shrink;

pub(crate) use self::recipe::Recipe;
pub use self::{case::Case, shapes::Shape};
