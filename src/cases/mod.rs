//! Generators of input, and naive models that say what the answers should be.

#[cfg(any(test, fuzzing))]
pub(crate) mod naive;
pub mod shapes;
#[cfg(any(test, fuzzing))]
pub(crate) mod tokens;
