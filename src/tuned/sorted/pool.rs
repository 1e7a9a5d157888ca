//! The storage of trie nodes. The one freed last is reused first, while it is still in cache.

use std::ops::{Index, IndexMut};

use super::node::{Node, NODE};

/// Nodes, indexed by a set's `at`.
pub struct Pool {
    nodes: Vec<Node>,
    free: Vec<u32>,
    budget: usize,
}

impl Pool {
    pub fn new(budget: usize) -> Self {
        Self { nodes: Vec::with_capacity(2 * budget), free: Vec::new(), budget }
    }

    pub fn in_use(&self) -> usize {
        self.nodes.len() - self.free.len()
    }

    pub fn is_over_budget(&self) -> bool {
        self.in_use() > self.budget
    }

    /// A node for the caller to overwrite.
    #[inline(always)]
    pub fn reserve(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| self.grow())
    }

    #[inline(always)]
    pub fn release(&mut self, at: u32) {
        self.free.push(at);
    }

    #[cold]
    fn grow(&mut self) -> u32 {
        self.nodes.push(Node::default());
        NODE + self.nodes.len() as u32 - 1
    }
}

impl Index<u32> for Pool {
    type Output = Node;

    fn index(&self, at: u32) -> &Node {
        &self.nodes[(at - NODE) as usize]
    }
}

impl IndexMut<u32> for Pool {
    fn index_mut(&mut self, at: u32) -> &mut Node {
        &mut self.nodes[(at - NODE) as usize]
    }
}
