//! Collection (Kattis), read so that a merge appends: j's records follow i's.
//!
//! Each playlist is an implicit treap: a binary tree in playlist order that is also a heap by
//! random priority, so its expected depth is O(log n) on any input.
//!
//! Three things make it fast. Records are dealt to nodes at random and a node's index is its
//! priority, so the nodes near the roots lie together in the cache. A node stores the size of
//! its *left* subtree, so each operation is one loop down the tree, with no way back up. And
//! the loops choose sides by arithmetic, since no branch predictor can guess a coin flip.

use crate::tuned::collection::{Collection, Storage};
use crate::tuned::cpu::Cpu;

pub fn main() -> std::process::ExitCode {
    crate::tuned::solve::main::<Collection<Appended>>()
}

/// One playlist.
#[derive(Clone, Copy, Default)]
pub struct Treap {
    pub root: u32,
    pub len: u32,
}

/// Node 0 stands for no node. Its links are where new roots are hung.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub children: [u32; 2],
    /// The size of the left subtree.
    pub before: u32,
}

impl Node {
    /// A shift picks the side, so that the load need not wait for the comparison.
    fn child(self, side: usize) -> u32 {
        let both = u64::from(self.children[LEFT]) | (u64::from(self.children[RIGHT]) << 32);
        (both >> (32 * side)) as u32
    }
}

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// Playlists in order of appending. Every operation is expected O(log n).
pub struct Appended {
    pub nodes: Vec<Node>,
    /// The record at each node, counted from 1.
    pub records: Vec<u32>,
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
        (Self { nodes, records }, trees)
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

    #[inline(always)]
    fn locate(&mut self, tree: &mut Treap, mut position: u32) -> u32 {
        debug_assert!(position < tree.len);
        let mut at = tree.root as usize;
        loop {
            let node = self.nodes[at];
            if position == node.before {
                return at as u32;
            }
            at = node.child(usize::from(position > node.before)) as usize;
            position = skip(position, node.before + 1);
        }
    }

    fn fetch(&mut self, located: &mut [u32], _: Cpu) {
        located.iter_mut().for_each(|at| *at = self.records[*at as usize]);
    }

    /// Zips the right spine of the first tree with the left spine of the second.
    #[inline(always)]
    fn merge(&mut self, first: Treap, second: Treap, _: Cpu) -> Treap {
        let nodes = &mut self.nodes[..];
        let (mut a, mut b) = (first.root, second.root);
        let mut a_len = first.len;
        let mut parent = 0;
        let mut side = LEFT;
        while a != 0 && b != 0 {
            let (x, y) = (nodes[a as usize], nodes[b as usize]);
            nodes[parent].children[side] = a.max(b);
            parent = a.max(b) as usize;
            side = usize::from(a > b);
            // Either a goes on top and we follow its right link, or all of a goes left of b.
            let a_on_top = u32::from(a > b).wrapping_neg();
            nodes[b as usize].before += a_len & !a_on_top;
            a_len -= (x.before + 1) & a_on_top;
            a ^= (a ^ x.children[RIGHT]) & a_on_top;
            b ^= (b ^ y.children[LEFT]) & !a_on_top;
        }
        nodes[parent].children[side] = a | b;
        Treap { root: nodes[0].children[LEFT], len: first.len + second.len }
    }

    /// Unzips the path to the cut. A node where the path turns right is kept, as the right
    /// child of the last such node. Those where it turns left form the rest in the same way.
    #[inline(always)]
    fn split(&mut self, tree: Treap, count: u32, _: Cpu) -> [Treap; 2] {
        debug_assert!(0 < count && count < tree.len, "neither part is empty");
        let nodes = &mut self.nodes[..];
        let (mut at, mut last, mut wanted) = (tree.root, [0; 2], count);
        while at != 0 {
            let node = nodes[at as usize];
            let side = usize::from(wanted > node.before);
            nodes[at as usize].before = skip(node.before, wanted);
            wanted = skip(wanted, node.before + 1);
            nodes[last[side]].children[side] = at;
            last[side] = at as usize;
            at = node.child(side);
        }
        nodes[last[LEFT]].children[LEFT] = 0;
        nodes[last[RIGHT]].children[RIGHT] = 0;
        let [rest, kept] = nodes[0].children;
        [Treap { root: kept, len: count }, Treap { root: rest, len: tree.len - count }]
    }
}

/// `count - skipped`, or `count` if that would be negative.
#[inline(always)]
fn skip(count: u32, skipped: u32) -> u32 {
    count.min(count.wrapping_sub(skipped))
}
