//! Whole inputs: how to generate them, and how to shrink one that makes a program fail.

mod case;
pub(crate) mod shapes;
pub(crate) mod shrink;

pub use self::{case::Case, shapes::Shape};
