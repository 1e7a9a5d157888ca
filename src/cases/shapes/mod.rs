//! Seeded generators of legal input.

mod adverse;
mod collection;
mod pigeon_swap;

use fastrand::Rng;

pub use self::{collection::COLLECTION, pigeon_swap::PIGEON_SWAP};
use super::{Case, Operation, Statement};

/// A family of inputs that stresses a solution in one way.
pub struct Shape {
    /// What `--shape` calls it.
    pub name: &'static str,
    /// One line for `--help`.
    pub about: &'static str,
    statement: Statement,
    /// Adds at least one operation. It is called until the input is long enough.
    extend: fn(&mut Script),
}

impl Shape {
    /// The input with this header. It has at least one query, and the same arguments always give
    /// the same input. The size and the count must be at least the statement's least.
    pub fn generate(&self, size: u32, count: u32, seed: u64) -> Case {
        let statement = self.statement;
        let playlists = if statement == Statement::Collection { size } else { 0 };
        let mut script = Script {
            rng: Rng::with_seed(seed),
            size,
            operations: Vec::with_capacity(count as usize),
            left: count,
            live: (1..=playlists).map(|tag| Playlist { tag, len: 1 }).collect(),
            spare_tags: Vec::new(),
        };
        // With so few pigeons or records, most shapes have no room to differ from the first.
        let extend = if size < 3 { statement.shapes()[0].extend } else { self.extend };
        while script.left > 0 {
            extend(&mut script);
        }

        let mut operations = script.operations;
        if !operations.iter().any(|operation| statement.is_query(operation)) {
            if let Some(last) = operations.last_mut() {
                let is_pigeon = statement == Statement::PigeonSwap;
                *last = if is_pigeon { [3, last[1], 0] } else { [1, last[1], 1] };
            }
        }
        Case { statement, size, operations }
    }
}

#[derive(Clone, Copy)]
struct Playlist {
    tag: u32,
    len: u32,
}

/// An input being written, and enough of Collection's state to keep it legal.
struct Script {
    rng: Rng,
    size: u32,
    operations: Vec<Operation>,
    left: u32,
    live: Vec<Playlist>,
    spare_tags: Vec<u32>,
}

impl Script {
    /// Writes an operation, unless the input is complete.
    fn emit(&mut self, operation: Operation) {
        if self.left > 0 {
            self.left -= 1;
            self.operations.push(operation);
        }
    }

    /// Draws from `u32`, since `usize` would give other inputs on a 32-bit machine.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}
