//! Checks that there is enough memory, since Rust aborts when an allocation fails.
//!
//! The solutions allocate when they start. The tests hold the figures here to the truth, by
//! running each solution under a range of memory caps.

use super::failure::Failure;
use crate::tuned::{
    appended::Appended, collection::Collection, pigeon_swap::PigeonSwap, sorted::Sorted,
};

/// The most bytes that a tuned solution allocates.
pub trait Footprint {
    fn bytes(size: usize) -> usize;
}

impl Footprint for PigeonSwap {
    fn bytes(size: usize) -> usize {
        let (row, spare_pages) = (if size <= 1 << 21 { 8 } else { 12 }, 4 << 20);
        row * size + if size < 1 << 16 { 0 } else { spare_pages }
    }
}

impl Footprint for Collection<Sorted> {
    fn bytes(size: usize) -> usize {
        90 * size
    }
}

impl Footprint for Collection<Appended> {
    fn bytes(size: usize) -> usize {
        28 * size
    }
}

/// The most bytes that a plain solution allocates for each pigeon or record.
pub const PLAIN_PIGEON: usize = 24;
pub const PLAIN_RECORD: usize = 80;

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
