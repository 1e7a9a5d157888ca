//! The code behind the `pigeon_swap` and `collection` binaries. It offers no library API.
//!
//! Data flows one way: `io` turns bytes into numbers, `solve` hands them in batches to
//! `pigeon_swap` or `collection`, and `io` prints the answers. Those modules, with `cpu` and
//! `table`, use std alone, because `submission` pastes them into one file for a judge.

mod cli;
mod collection;
mod cpu;
mod diagnose;
mod io;
mod pigeon_swap;
mod solve;
mod submission;
mod table;

// Each plain edition is a whole program, with a `main` that only a judge calls.
#[allow(dead_code)]
#[path = "collection/plain.rs"]
mod plain_collection;
#[allow(dead_code)]
#[path = "pigeon_swap/plain.rs"]
mod plain_pigeon_swap;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod reference;

#[doc(hidden)]
pub use cli::{collection_main, pigeon_swap_main};
