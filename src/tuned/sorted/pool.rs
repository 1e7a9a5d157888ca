//! The storage of trie nodes. The one freed last is reused first, while it is still in cache.

use std::ops::{Index, IndexMut};

use super::node::Node;
use super::set::Place;
use super::short_paths::FEW;

/// Nodes, indexed by their places.
pub struct Pool {
    nodes: Vec<Node>,
    /// The first free node, or 0. A free node's `occupied` holds the place of the next.
    free: Place,
    /// How many more nodes may be used before a compaction is due.
    pub allowance: isize,
}

/// The most levels that have nodes, in a trie over 2^24 records.
const LEVELS: usize = 5;
/// A compaction of all playlists leaves at most this many nodes for each longest slice that the
/// active records would fill, and a merge adds no more. That is because such a node has over half
/// a slice of records under it, and lies on one of the levels.
const NEEDED: usize = 2 * LEVELS;
/// A merge of a few records may also add a node at each level of each record's path.
const ON_SHORT_PATHS: usize = FEW as usize * LEVELS;
/// How many more may be used between compactions. More would save no time.
const SPARE: usize = 20;

/// Room for the nodes that a compaction leaves, the spare ones, and one more merge.
pub const fn capacity(slices: usize) -> usize {
    (NEEDED + SPARE + NEEDED) * (slices + 2) + ON_SHORT_PATHS
}

impl Pool {
    pub fn new(slices: usize) -> Self {
        let allowance = ((NEEDED + SPARE) * (slices + 2)) as isize;
        Self { nodes: Vec::with_capacity(capacity(slices)), free: Place(0), allowance }
    }

    pub fn is_over_budget(&self) -> bool {
        self.allowance < 0
    }

    /// A node for the caller to overwrite.
    #[inline(always)]
    pub fn reserve(&mut self) -> Place {
        self.allowance -= 1;
        let place = self.free;
        match self.nodes.get(index(place)) {
            Some(node) => self.free = Place(node.occupied),
            None => return self.grow(),
        }
        place
    }

    #[inline(always)]
    pub fn release(&mut self, place: Place) {
        self[place].occupied = self.free.0;
        self.free = place;
        self.allowance += 1;
    }

    #[cold]
    fn grow(&mut self) -> Place {
        debug_assert!(self.nodes.len() < self.nodes.capacity(), "the pool never has to move");
        self.nodes.push(Node::default());
        Place::NODES.after(self.nodes.len() as u32 - 1)
    }
}

fn index(place: Place) -> usize {
    place.index().wrapping_sub(Place::NODES.index())
}

impl Index<Place> for Pool {
    type Output = Node;

    fn index(&self, place: Place) -> &Node {
        &self.nodes[index(place)]
    }
}

impl IndexMut<Place> for Pool {
    fn index_mut(&mut self, place: Place) -> &mut Node {
        &mut self.nodes[index(place)]
    }
}
