//! The code behind the `pigeon_swap` and `collection` binaries. It offers no library API.
//!
//! - `plain`: three short whole programs. Read these first.
//! - `tuned`: the fastest solutions, on std alone. All of it gets pasted into a judge.
//! - `cases`: generators of input, and naive models of both problems.
//! - `tool`: the command line, which uses the other three. None of it gets pasted.

// Public only so that the benchmark and the integration tests can reach it.
#[doc(hidden)]
pub mod cases;
// Each solution has a `main` that only a judge calls.
#[allow(dead_code)]
mod plain;
mod tool;
#[allow(dead_code)]
mod tuned;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod tests;

#[doc(hidden)]
pub use tool::{collection_main, pigeon_swap_main};
