//! The fastest solutions. Data flows one way: bytes, numbers, operations, state, answers.
//!
//! A pasted file is one solution, followed by the shared modules that it uses.

// The solutions, each with its own `main`.
pub mod appended;
pub mod pigeon_swap;
pub mod sorted;

// What they share.
pub mod collection;
pub mod cpu;
pub mod io;
pub mod solve;
pub mod tags;
