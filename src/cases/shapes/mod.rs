//! Seeded generators of valid input, shared by the tests and the benchmark.

mod collection;
mod pigeon_swap;

use std::fmt::Write;

use fastrand::Rng;

pub use {collection::*, pigeon_swap::*};

/// A family of inputs that stresses a solution in one way.
pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    /// Adds at least one operation. It is called until the input is long enough.
    extend: fn(&mut Script),
}

impl Shape {
    /// The input with this header. The same arguments always give the same text.
    pub fn generate(&self, size: u32, operations: usize, seed: u64) -> String {
        let mut script = Script {
            rng: Rng::with_seed(seed),
            size,
            text: format!("{size} {operations}\n"),
            left: operations,
            live: (1..=size).map(|tag| Playlist { tag, len: 1 }).collect(),
            spare_tags: Vec::new(),
        };
        while script.left > 0 {
            (self.extend)(&mut script);
        }
        script.text
    }
}

const fn shape(name: &'static str, about: &'static str, extend: fn(&mut Script)) -> Shape {
    Shape { name, about, extend }
}

#[derive(Clone, Copy)]
struct Playlist {
    tag: u32,
    len: u32,
}

/// An input being written, and enough of Collection's state to keep it valid.
struct Script {
    rng: Rng,
    size: u32,
    text: String,
    left: usize,
    live: Vec<Playlist>,
    spare_tags: Vec<u32>,
}

impl Script {
    /// Writes an operation, unless the input is complete.
    fn emit(&mut self, kind: u32, operands: &[u32]) {
        if self.left > 0 {
            self.left -= 1;
            write!(self.text, "{kind}").unwrap();
            for operand in operands {
                write!(self.text, " {operand}").unwrap();
            }
            self.text.push('\n');
        }
    }

    /// Draws from `u32`, since `usize` would give other inputs on a 32-bit machine.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}
