//! The binaries, as a user runs them. These tests are one program, since each one takes time to link.

#[path = "../common/mod.rs"]
mod common;

mod accepted;
mod command_line;
mod full_size;
mod inspect;
mod memory;
mod refused;
mod runners;
mod sample_rules;
mod source;
mod streams;
mod stress;
mod typos;
