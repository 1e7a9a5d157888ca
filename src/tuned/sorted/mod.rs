//! Collection (Kattis), read so that a playlist is always sorted by record number.
//!
//! Playlists are disjoint sets of small numbers, so each is a 16-way trie over those numbers,
//! with counts to find the j-th. A split copies one path. A merge descends only where both
//! tries have a branch, and fuses the two. Only splits make branches, so merges are amortised
//! O(log n) however the playlists interleave.
//!
//! It is fast because the trie stops early. A set of a few hundred records is a sorted slice, and
//! so is any run of consecutive records. A slice is read with one load and split without a copy.
//! And single records that are merged are only piled up, until their order is needed.
//!
//! Read the modules in this order: `set`, `trie`, `node` and `short_paths`; then `arena`, `piles`
//! and `compact`.

pub mod arena;
#[cfg(target_arch = "x86_64")]
mod bitonic;
mod compact;
mod lanes;
mod merge;
pub mod node;
mod piles;
pub mod pool;
pub mod set;
pub mod short_paths;
mod trie;

use self::arena::Arena;
use self::pool::Pool;
use self::set::{Place, Set, Span, MAX_SLICE};
use crate::tuned::collection::{active, Collection, Storage};
use crate::tuned::cpu::Cpu;
use crate::tuned::tags::Tags;

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<Collection<Sorted>>()
}

/// Sorted playlists. Every operation is amortised O(log n).
pub struct Sorted {
    pub arena: Arena,
    pub nodes: Pool,
    pub root: Span,
    /// The most records that a merge of two slices copies. Beyond that, it makes a node.
    max_slice: u32,
    /// The tags that were edited since the last compaction. No other has a pile or a young slice.
    edited: Tags,
    /// How many merges have left a short trie since the last that flattened one.
    short_tries: u32,
}

impl Sorted {
    /// Storage for so many active records. Tests choose short slices, to get deep tries.
    pub fn with_limits(size: u32, active: usize, max_slice: u32) -> (Self, Vec<Set>) {
        assert!((16..=MAX_SLICE).contains(&max_slice), "a node's span has sixteen parts");
        let sorted = Self {
            arena: Arena::new(size, active),
            nodes: Pool::new(active / max_slice as usize),
            root: Span { first: 0, bits: size.next_power_of_two().ilog2() },
            max_slice,
            edited: Tags::new(size as usize),
            short_tries: 0,
        };
        (sorted, (0..size).map(|record| Set::run(record, 1)).collect())
    }

    /// Flattens some of the short tries that merges leave, and returns the set's place.
    ///
    /// Splits can leave a short playlist under a chain of nodes. Editing that may write no slice,
    /// so no compaction comes to flatten it. Flattening every short trie would cost more than it
    /// saves, since most soon grow long again. But one that stays short soon has its turn.
    #[inline(always)]
    fn flatten_now_and_then(&mut self, set: Set, cpu: Cpu) -> Place {
        self.short_tries += u32::from(set.len <= self.max_slice);
        // One in `max_slice / 4` is flattened, so each of those merges pays for copying at most
        // four records. With the usual `max_slice` of 512, that is one in 128.
        if self.short_tries < self.max_slice / 4 {
            return set.place;
        }
        self.flatten_short_trie(set, cpu)
    }

    /// Inlined, this would slow some merges that never come here by a tenth.
    #[cold]
    #[inline(never)]
    fn flatten_short_trie(&mut self, set: Set, cpu: Cpu) -> Place {
        self.short_tries = 0;
        self.flatten(set, cpu)
    }
}

impl Storage for Sorted {
    type Playlist = Set;

    fn new(size: u32, count: usize) -> (Self, Vec<Set>) {
        Self::with_limits(size, active(size, count), MAX_SLICE)
    }

    fn len(set: Set) -> u32 {
        set.len
    }

    #[inline(always)]
    fn locate(&mut self, set: &mut Set, mut position: u32) -> u32 {
        let mut place = set.place;
        if !place.is_slice() {
            *set = self.arena.sorted(*set);
            place = set.place;
        }
        while !place.is_slice() {
            let (lane, inside) = self.nodes[place].find(position);
            place = self.nodes[place].child(lane).place;
            position = inside;
        }
        place.after(position).0
    }

    fn fetch(&mut self, located: &mut [u32], cpu: Cpu) {
        self.arena.fetch(located, cpu);
    }

    #[inline(always)]
    fn merge(&mut self, a: Set, b: Set, cpu: Cpu) -> Set {
        let len = a.len + b.len;
        let place = if self.arena.can_pile_up(a, b) {
            self.arena.pile_up(a, b)
        } else {
            let (a, b) = (self.arena.sorted(a), self.arena.sorted(b));
            if let Some(place) = self.merge_few(a, b, cpu) {
                place
            } else if a.are_slices(b) && len <= self.max_slice {
                self.arena.merge(a, b, cpu)
            } else {
                let place = self.unite(a, b, self.root, cpu);
                self.flatten_now_and_then(Set { place, len }, cpu)
            }
        };
        Set { place, len }
    }

    #[inline(always)]
    fn split(&mut self, set: Set, count: u32, cpu: Cpu) -> [Set; 2] {
        debug_assert!(0 < count && count < set.len, "neither part is empty");
        let Set { place, len } = if set.place.is_slice() { set } else { self.arena.sorted(set) };
        let [head, tail] = if place.is_slice() {
            [place, place.after(count)]
        } else if let Some(places) = self.split_few(Set { place, len }, count, cpu) {
            places
        } else {
            [place, self.cut(place, count, cpu)]
        };
        [Set { place: head, len: count }, Set { place: tail, len: len - count }]
    }

    #[inline(always)]
    fn note_edit(&mut self, tag: usize) {
        self.edited.insert(tag);
    }

    #[inline(always)]
    fn needs_room(&self) -> bool {
        self.arena.is_full() || self.nodes.is_over_budget()
    }

    fn make_room(&mut self, sets: &mut [Set], cpu: Cpu) {
        self.compact(sets, cpu);
        debug_assert!(!self.needs_room());
    }
}
