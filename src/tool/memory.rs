//! Checks that there is enough memory, since Rust aborts when an allocation fails.
//!
//! The solutions allocate when they start. The tests hold the figures here to the truth, by
//! running each solution under a range of memory caps.

use std::mem::size_of;

use super::failure::Failure;
use super::task::Task;
use crate::tuned::pigeon_swap::nests::Row;
use crate::tuned::sorted::{arena, node::Node, pool, Sorted};

/// The most bytes that a tuned solution allocates.
pub fn tuned(task: Task, size: usize, count: usize) -> usize {
    let handles_and_stack = 8 * size + 4 * count.min(size);
    match task {
        // A row for each nest, and two spare huge pages.
        Task::PigeonSwap => size * if size <= u64::CAPACITY as usize { 8 } else { 12 } + (4 << 20),
        Task::Sorted => {
            let (active, max_slice) = Sorted::limits(size as u32, count);
            let nodes = pool::capacity(active / max_slice as usize);
            handles_and_stack + 4 * arena::capacity(size, active) + size_of::<Node>() * nodes
        }
        Task::Appended => handles_and_stack + 16 * size,
    }
}

/// The most bytes that a plain solution allocates.
pub fn plain(task: Task, size: usize) -> usize {
    size * if task == Task::PigeonSwap { 24 } else { 72 }
}

/// The most bytes that a trace of `count` operations needs, beside its solvers.
pub fn trace(task: Task, size: usize, count: usize) -> usize {
    match task {
        // An operation touches two nests at most, and each of those gets a set.
        Task::PigeonSwap => 200 * size.min(count.saturating_mul(2)),
        Task::Sorted | Task::Appended => 8 * size,
    }
}

/// The most bytes that a generated case needs, with its text.
pub fn case(size: u32, count: u32) -> usize {
    24 * size as usize + 64 * count as usize
}

/// Fails unless `bytes` more could be allocated.
pub fn require(bytes: usize) -> Result<(), Failure> {
    /// Room for buffers and the stack.
    const SLACK: usize = 1 << 20;
    let (mut probe, bytes) = (Vec::<u8>::new(), bytes.saturating_add(SLACK));
    probe.try_reserve_exact(bytes).map_err(|_| Failure::Memory { bytes })?;
    // Freeing a large block would change how glibc serves later ones, so shrink it first.
    std::hint::black_box(&mut probe).shrink_to(1);
    Ok(())
}
