//! Collection (Kattis), read so that a playlist is always sorted by record number.
//!
//! Playlists are disjoint sets of small numbers, so each is a 16-way trie over those numbers,
//! with counts to find the j-th. A split copies one path. A merge descends only where both
//! tries have a branch, and fuses the two; as only splits make branches, merges are amortised
//! O(log n) however the playlists interleave.
//!
//! It is fast because the trie stops early. A set of up to 512 records is a sorted slice, and
//! so is any run of consecutive records. A slice is read with one load and split without a copy.

mod arena;
#[cfg(target_arch = "x86_64")]
mod bitonic;
mod compact;
mod lanes;
mod node;
mod pool;
mod trie;

#[cfg(test)]
mod tests;

use super::Playlists;
use crate::cpu::{prefetch, Cpu};
use node::Set;
use trie::Tries;

/// Sorted playlists. Look-ups are O(log n), and merges and splits amortised O(log n).
pub struct Sorted {
    sets: Vec<Set>,
    tries: Tries,
}

impl Playlists for Sorted {
    fn new(size: u32) -> Self {
        // Compaction reads the sets eight at a time, so pad with empty ones.
        let mut sets = Vec::with_capacity(size.next_multiple_of(8) as usize);
        sets.extend((0..size).map(|record| Set::run(record, 1)));
        sets.resize(size.next_multiple_of(8) as usize, Set::default());
        let tries = Tries::new(size);
        Self { sets, tries }
    }

    fn len(&self, tag: usize) -> u32 {
        self.sets.get(tag).map_or(0, |set| set.len)
    }

    #[inline(always)]
    fn get(&self, tag: usize, position: u32, cpu: Cpu) -> u32 {
        self.tries.get(self.sets[tag], position, cpu)
    }

    #[inline(always)]
    fn merge(&mut self, into: usize, from: usize, cpu: Cpu) {
        let added = std::mem::take(&mut self.sets[from]);
        self.sets[into] = self.tries.merge(self.sets[into], added, cpu);
        compact::if_needed(&mut self.sets, &mut self.tries, cpu);
    }

    #[inline(always)]
    fn split_off(&mut self, tag: usize, keep: u32, spare: usize, cpu: Cpu) {
        [self.sets[tag], self.sets[spare]] = self.tries.split(self.sets[tag], keep, cpu);
        compact::if_needed(&mut self.sets, &mut self.tries, cpu);
    }

    #[inline(always)]
    fn prefetch(&self, tag: usize) {
        prefetch(self.sets.as_ptr().wrapping_add(tag));
    }
}
