//! Collection (Kattis), read so that a playlist is always sorted by record number.
//!
//! Playlists are disjoint sets of small numbers, so each is a 16-way trie over those numbers,
//! with counts to find the j-th. A split copies one path. A merge descends only where both
//! tries have a branch, and fuses the two; as only splits make branches, merges are amortised
//! O(log n) however the playlists interleave.
//!
//! It is fast because the trie stops early. A set of a few hundred records is a sorted slice, and
//! so is any run of consecutive records. A slice is read with one load and split without a copy.

pub mod arena;
#[cfg(target_arch = "x86_64")]
mod bitonic;
mod compact;
mod lanes;
pub mod node;
mod pool;

use self::arena::Arena;
use self::node::{Node, Set, Span, NODE};
use self::pool::Pool;
use crate::tuned::collection::{Collection, Rule};
use crate::tuned::cpu::{prefetch, Cpu};

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<Collection<Sorted>>()
}

/// The most that `max_slice` can be.
pub const MAX_SLICE: u32 = 1024;

/// Sorted playlists. A look-up is O(log n), and a merge or split amortised O(log n).
pub struct Sorted {
    pub arena: Arena,
    pub nodes: Pool,
    pub root: Span,
    pub size: u32,
    /// The most records in a slice that is not a run.
    pub max_slice: u32,
    overlaps: Vec<Overlap>,
}

/// Two sets that a merge has yet to unite, and the place for the result.
struct Overlap {
    parent: u32,
    lane: usize,
    a: Set,
    b: Set,
    span: Span,
}

impl Rule for Sorted {
    type Playlist = Set;

    fn new(size: u32) -> (Self, Vec<Set>) {
        let bits = size.next_power_of_two().ilog2();
        let sorted = Self {
            arena: Arena::new(size),
            nodes: Pool::new(size as usize / 8),
            root: Span { first: 0, bits },
            size,
            // Once the tries outgrow the cache, a node costs as much as a longer copy.
            max_slice: (size / 512).clamp(512, MAX_SLICE),
            overlaps: Vec::new(),
        };
        (sorted, (0..size).map(|record| Set::run(record, 1)).collect())
    }

    fn len(set: Set) -> u32 {
        set.len
    }

    #[inline(always)]
    fn get(&self, set: Set, mut position: u32, cpu: Cpu) -> u32 {
        let mut at = set.at;
        while at >= NODE {
            let (lane, inside) = self.nodes[at].find(position, cpu);
            (at, position) = (self.nodes[at].child_at(lane), inside);
        }
        self.arena.get(at + position)
    }

    #[inline(always)]
    fn merge(&mut self, a: Set, b: Set, cpu: Cpu) -> Set {
        let at = self.unite(a, b, self.root, cpu);
        while let Some(Overlap { parent, lane, a, b, span }) = self.overlaps.pop() {
            let child = self.unite(a, b, span, cpu);
            self.nodes[parent].set_child_at(lane, child);
        }
        Set { at, len: a.len + b.len }
    }

    #[inline(always)]
    fn split(&mut self, set: Set, count: u32, cpu: Cpu) -> [Set; 2] {
        let rest = if set.is_slice() { set.at + count } else { self.cut(set.at, count, cpu) };
        [Set { at: set.at, len: count }, Set { at: rest, len: set.len - count }]
    }

    #[inline(always)]
    fn prefetch(&self, set: Set) {
        // For a node this fetches in vain, which costs less than asking.
        prefetch(self.arena.address(set.at % NODE));
    }

    #[inline(always)]
    fn make_room(&mut self, sets: &mut [Set], cpu: Cpu) {
        if self.arena.is_full() || self.nodes.is_over_budget() {
            self.compact(sets, cpu);
        }
    }
}

impl Sorted {
    /// Unites two sets within `span`, but for the overlaps below, and returns the result's `at`.
    #[inline(always)]
    fn unite(&mut self, a: Set, b: Set, span: Span, cpu: Cpu) -> u32 {
        let len = a.len + b.len;
        if len == (self.size - span.first).min(1 << span.bits) {
            // Every record of the span is here, so they form a run.
            self.discard(a.at, cpu);
            self.discard(b.at, cpu);
            return span.first + 1;
        }
        if (a.at | b.at) < NODE {
            if self.arena.are_one_slice(a, b) && (len <= self.max_slice || self.arena.is_run(a)) {
                return a.at.min(b.at);
            } else if len <= self.max_slice {
                return self.arena.merge(a, b, cpu);
            }
        }
        let (parent, other) = (self.node_for(a, span, cpu), self.node_for(b, span, cpu));
        let (x, y) = (&self.nodes[parent], &self.nodes[other]);
        for lane in x.shared(y, cpu) {
            let (a, b) = (x.child(lane, a.len), y.child(lane, b.len));
            self.overlaps.push(Overlap { parent, lane, a, b, span: span.child(lane) });
        }
        self.nodes[parent] = x.sum(y, cpu);
        self.nodes.release(other);
        parent
    }

    /// Frees the nodes of a trie.
    #[inline(always)]
    fn discard(&mut self, at: u32, cpu: Cpu) {
        if at >= NODE {
            cpu.run(
                #[inline(always)]
                move |cpu| {
                    for lane in self.nodes[at].deeper(cpu) {
                        self.discard(self.nodes[at].child_at(lane), cpu);
                    }
                    self.nodes.release(at);
                },
            );
        }
    }

    /// The set as a node. A slice is divided where it lies.
    #[inline(always)]
    fn node_for(&mut self, set: Set, span: Span, cpu: Cpu) -> u32 {
        if !set.is_slice() {
            return set.at;
        }
        let at = self.nodes.reserve();
        self.nodes[at] = match self.arena.is_run(set) {
            true => Node::from_run(set, span, cpu),
            false => Node::from_slice(set.at, self.arena.slice(set), span, cpu),
        };
        at
    }

    /// Divides each node on the path to position `count`, and returns the root of the rest.
    #[inline(always)]
    fn cut(&mut self, mut at: u32, mut count: u32, cpu: Cpu) -> u32 {
        let root = self.nodes.reserve();
        let mut twin = root;
        loop {
            let node = &mut self.nodes[at];
            let (lane, inside) = node.find(count, cpu);
            let child = node.child_at(lane);
            let [head, tail] = node.divide(count, cpu);
            *node = head;
            let deeper = (inside > 0) & (child >= NODE);
            let rest = if deeper { self.nodes.reserve() } else { child + inside };
            let node = &mut self.nodes[twin];
            *node = tail;
            node.set_child_at(lane, rest);
            if !deeper {
                return root;
            }
            (at, count, twin) = (child, inside, rest);
        }
    }
}
