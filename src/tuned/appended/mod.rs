//! Collection (Kattis), read so that a merge appends: j's records follow i's.
//!
//! Each playlist is an implicit treap: a binary tree in playlist order that is also a heap by
//! random priority, so its expected depth is O(log n) on any input.
//!
//! Three things make it fast. Records are dealt to nodes at random and a node's index is its
//! priority, so the nodes near the roots lie together in the cache. A node stores the size of
//! its *left* subtree, so each operation is one loop down the tree, with no way back up. And
//! look-ups that follow one another walk down together, so that their loads overlap.
//!
//! Read `treap` first, and then `look_ups`.

mod look_ups;
pub mod treap;

use self::look_ups::LookUps;
use self::treap::{Node, Treap};
use crate::tuned::collection::{Collection, Storage};
use crate::tuned::cpu::Cpu;

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<Collection<Appended>>()
}

/// Playlists in order of appending. Every operation is expected O(log n).
pub struct Appended {
    pub nodes: Vec<Node>,
    /// The record at each node, counted from 1.
    pub records: Vec<u32>,
    look_ups: LookUps,
}

impl Appended {
    pub fn with_seed(size: u32, mut random: u64) -> (Self, Vec<Treap>) {
        let mut trees = vec![Treap::default(); size as usize];
        // A Fisher-Yates shuffle, driven by a linear congruential generator.
        for tag in 0..trees.len() {
            random = random.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            let root = tag as u32 + 1;
            trees[tag] = Treap { root, len: 1 };
            trees.swap(tag, (((random >> 32) * u64::from(root)) >> 32) as usize);
        }
        let mut records = vec![0; trees.len() + 1];
        for (tree, record) in trees.iter().zip(1..) {
            records[tree.root as usize] = record;
        }
        let nodes = vec![Node::default(); records.len()];
        (Self { nodes, records, look_ups: LookUps::default() }, trees)
    }
}

impl Storage for Appended {
    type Playlist = Treap;

    /// The seed is an address. It takes no system call, and where addresses are randomised it
    /// differs from run to run, so that no input can be built to defeat it.
    fn new(size: u32, _: usize) -> (Self, Vec<Treap>) {
        Self::with_seed(size, &size as *const u32 as u64)
    }

    fn len(tree: Treap) -> u32 {
        tree.len
    }

    /// Gives only a ticket. The look-up is made before the next merge, split or fetch.
    #[inline(always)]
    fn locate(&mut self, tree: &mut Treap, position: u32) -> u32 {
        debug_assert!(position < tree.len);
        self.look_ups.add(tree.root, position)
    }

    fn fetch(&mut self, tickets: &mut [u32], _: Cpu) {
        self.look_ups.finish(&self.nodes);
        for ticket in tickets {
            *ticket = self.records[self.look_ups.found[*ticket as usize] as usize];
        }
        self.look_ups.found.clear();
    }

    #[inline(always)]
    fn merge(&mut self, first: Treap, second: Treap, _: Cpu) -> Treap {
        self.look_ups.finish(&self.nodes);
        treap::merge(&mut self.nodes, first, second)
    }

    #[inline(always)]
    fn split(&mut self, tree: Treap, count: u32, _: Cpu) -> [Treap; 2] {
        self.look_ups.finish(&self.nodes);
        treap::split(&mut self.nodes, tree, count)
    }
}
