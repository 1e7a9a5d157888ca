//! Checks that there is enough memory, since Rust aborts when an allocation fails.
//!
//! A command adds up all that it will need, and asks once. The tests hold the figures here to the
//! truth, by running each command under a range of memory caps.

use std::mem::size_of;

use super::failure::Failure;
use crate::problem::{MergeRule, Problem};
use crate::tuned::appended::{pieces::Pieces, records::Records, Appended, LONG_PIECE};
use crate::tuned::collection::active;
use crate::tuned::pigeon_swap::nests::Row;
use crate::tuned::sorted::{arena, node::Node, pool, set::MAX_SLICE};

/// The most bytes that a tuned solution allocates.
pub fn tuned(problem: Problem, size: u32, count: usize) -> usize {
    let len = size as usize;
    let active = active(size, count);
    let stack = 4 * count.min(len);
    match problem {
        // A row for each nest, and two spare huge pages.
        Problem::PigeonSwap => len * if size <= u64::CAPACITY { 8 } else { 12 } + (4 << 20),
        Problem::Collection(MergeRule::Sorted) => {
            let nodes = pool::capacity(active / MAX_SLICE as usize);
            let tables = 4 * arena::capacity(len, active) + size_of::<Node>() * nodes;
            // Each tag has a handle, and a bit in a set.
            8 * len + len / 8 + stack + tables
        }
        Problem::Collection(MergeRule::Appended) => {
            let (records, pieces) = Appended::room(active);
            let tables = 4 * Records::capacity(len, records) + 8 * Pieces::capacity(pieces, active);
            // A clean-up gathers the pieces that it keeps in a vector, which doubles as it grows.
            let kept = 2 * 8 * Appended::most_kept(active, LONG_PIECE);
            // Each tag has a handle, and a bit in each of two sets.
            16 * len + len / 4 + stack + tables + kept
        }
    }
}

/// The same for a plain solution.
pub fn plain(problem: Problem, size: u32) -> usize {
    size as usize * if problem == Problem::PigeonSwap { 24 } else { 40 }
}

/// The same for a trace, with its solver.
pub fn trace(problem: Problem, size: u32, count: usize) -> usize {
    let view = match problem {
        // An operation touches two nests at most, and each of those gets a set.
        Problem::PigeonSwap => 200 * (size as usize).min(count.saturating_mul(2)),
        Problem::Collection(_) => 8 * size as usize,
    };
    view + tuned(problem, size, count)
}

/// The same for a generated case, with its text.
pub fn case(size: u32, count: u32) -> usize {
    24 * size as usize + 64 * count as usize
}

/// The same for judging a program on such a case, and for shrinking it.
pub fn stress(problem: Problem, size: u32, count: u32) -> usize {
    2 * case(size, count) + tuned(problem, size, count as usize)
}

/// Fails unless `bytes` more could be allocated, with room to spare for buffers and the stack.
pub fn require(bytes: usize) -> Result<(), Failure> {
    const SLACK: usize = 1 << 20;
    let mut probe: Vec<u8> = Vec::new();
    let bytes = bytes.saturating_add(SLACK);
    probe.try_reserve_exact(bytes).map_err(|_| Failure::Memory { bytes })?;
    // Freeing a large block would change how glibc serves later ones, so shrink it first.
    std::hint::black_box(&mut probe).shrink_to(1);
    Ok(())
}
