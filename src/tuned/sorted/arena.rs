//! The storage of sorted slices. A slice never changes, so the halves of a split share it.
//!
//! ```text
//! | 0, 1, ... n - 1 | survivors | survivors | new slices ... |
//! ```
//!
//! A run of consecutive records is a slice of the first part, which is never rewritten. Merges
//! write to the last part. When that is full, the slices still in use move to one of the two
//! middle parts, which take turns.

use super::node::Set;
use crate::tuned::cpu::Cpu;

/// The room for new slices, as a multiple of the most that a compaction copies.
const NEW_PARTS: usize = 8;
/// Copies move whole blocks, and so may pass the end of a slice.
const BLOCK: usize = 16;

pub struct Arena {
    records: Vec<u32>,
    size: u32,
    /// The length of one part.
    part: usize,
    /// Where the next slice goes.
    top: usize,
    /// Which part holds the survivors, 1 or 2.
    survivors: usize,
}

impl Arena {
    pub fn new(size: u32) -> Self {
        let part = size as usize + 2 * BLOCK;
        let mut records: Vec<u32> = vec![0; (3 + NEW_PARTS) * part];
        // Place 0 stays unused: it marks an empty set.
        for (slot, record) in records[1..].iter_mut().zip(0..size) {
            *slot = record;
        }
        Self { records, size, part, top: 3 * part, survivors: 2 }
    }

    /// Whether the set is empty or a slice of the first part.
    pub fn is_run(&self, set: Set) -> bool {
        set.at <= self.size
    }

    pub fn address(&self, at: u32) -> *const u32 {
        self.records.as_ptr().wrapping_add(at as usize)
    }

    pub fn slice(&self, set: Set) -> &[u32] {
        &self.records[set.at as usize..][..set.len as usize]
    }

    /// The record at a place. One in a run is computed, without a branch, to spare the cache.
    #[inline(always)]
    pub fn get(&self, at: u32) -> u32 {
        let in_run = u32::from(at <= self.size).wrapping_neg();
        self.records[(at & !in_run) as usize] | (at - 1) & in_run
    }

    /// Whether two slices lie side by side and in order, as the halves of a split do.
    #[inline(always)]
    pub fn are_one_slice(&self, a: Set, b: Set) -> bool {
        let seam = a.at.max(b.at);
        seam == (a.at + a.len).min(b.at + b.len) && self.get(seam - 1) < self.get(seam)
    }

    /// Whether a merge of all the records might not fit.
    pub fn is_full(&self) -> bool {
        self.top + self.part > self.records.len()
    }

    /// Writes the union of two slices, and returns where it starts. O(their length).
    #[inline(always)]
    pub fn merge(&mut self, a: Set, b: Set, cpu: Cpu) -> u32 {
        let out = self.top;
        self.top += (a.len + b.len) as usize;
        match cpu {
            Cpu::Portable => {
                let (old, new) = self.records[..self.top].split_at_mut(out);
                let [mut a, mut b] = [a, b].map(|set| &old[set.at as usize..][..set.len as usize]);
                for slot in new {
                    if a.is_empty() || b.first().is_some_and(|&first| first < a[0]) {
                        (a, b) = (b, a);
                    }
                    (*slot, a) = (a[0], &a[1..]);
                }
            }
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => super::bitonic::merge(avx2, &mut self.records, a, b, out),
        }
        out as u32
    }

    /// Until [`Self::end_compaction`], pass every slice in use, runs apart, to [`Self::keep`].
    pub fn begin_compaction(&mut self) {
        self.survivors = 3 - self.survivors;
        self.top = self.survivors * self.part;
    }

    pub fn end_compaction(&mut self) {
        self.top = 3 * self.part;
    }

    /// Copies a slice to [`Self::top`].
    #[inline(always)]
    pub fn keep(&mut self, set: Set) {
        let (from, records) = (set.at as usize, &mut *self.records);
        for offset in (0..set.len as usize).step_by(BLOCK) {
            records.copy_within(from + offset..from + offset + BLOCK, self.top + offset);
        }
        self.top += set.len as usize;
    }

    pub fn top(&self) -> u32 {
        self.top as u32
    }
}
