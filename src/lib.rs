//! The code behind the `pigeon_swap` and `collection` binaries. It offers no library API.
//!
//! - `plain`: three short whole programs. Read these first.
//! - `tuned`: the fastest solutions, on std alone. All of it gets pasted into a judge.
//! - `problem`: what the statements say: the limits, the operations, and what is legal.
//! - `cases`: generating and shrinking inputs.
//! - `tool`: the command line, which uses the others. None of it gets pasted.

// These two are public only so that the benchmark and the integration tests can reach them.
#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod problem;

// Each solution has a `main` that only a judge calls.
#[allow(dead_code)]
mod plain;
#[doc(hidden)]
mod tool;
#[allow(dead_code)]
mod tuned;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod tests;

// The binaries call `main`, and the benchmark measures memory with the supervisor. The tests decode
// samples with `normalize`, and put a wrong answer into words with `shown`.
#[doc(hidden)]
pub use tool::{
    commands::stress::{answers::shown, supervisor},
    input::unicode::normalize,
    main,
};
