//! Look-ups that wait until a tree is about to change, and then walk down together.
//!
//! In one look-up, each load must wait for the one before it. Different look-ups do not depend on
//! each other. So if they take their steps in turn, the processor works on many of them at once.

use super::treap::{skip, Node};

/// Up to this many look-ups are quicker one after the other.
const FEW: usize = 2;

/// A look-up on its way down a tree.
#[derive(Clone, Copy)]
struct Walk {
    at: u32,
    /// The position that is wanted, within the subtree at `at`.
    position: u32,
    ticket: u32,
}

impl Walk {
    /// The same look-up one level further down, unless `node` is the one that it wants.
    #[inline(always)]
    fn past(self, node: Node) -> Self {
        let at = node.child(usize::from(self.position > node.before));
        Self { at, position: skip(self.position, node.before + 1), ..self }
    }
}

#[derive(Default)]
pub struct LookUps {
    waiting: Vec<Walk>,
    /// The node that each look-up has found, by its ticket.
    pub found: Vec<u32>,
}

impl LookUps {
    /// Returns the look-up's ticket. The position must be below the tree's length.
    #[inline(always)]
    pub fn add(&mut self, root: u32, position: u32) -> u32 {
        let ticket = self.found.len() as u32;
        self.found.push(0);
        self.waiting.push(Walk { at: root, position, ticket });
        ticket
    }

    /// Finds the node of every look-up that is waiting.
    #[inline(always)]
    pub fn finish(&mut self, nodes: &[Node]) {
        if self.waiting.len() > FEW {
            self.walk_in_step(nodes);
        }
        while let Some(mut walk) = self.waiting.pop() {
            while walk.position != nodes[walk.at as usize].before {
                walk = walk.past(nodes[walk.at as usize]);
            }
            self.found[walk.ticket as usize] = walk.at;
        }
    }

    /// Each pass takes every look-up one level down, and drops those that have arrived.
    #[inline(never)]
    fn walk_in_step(&mut self, nodes: &[Node]) {
        let found = &mut self.found[..];
        while self.waiting.len() > FEW {
            let waiting = &mut self.waiting[..];
            let mut kept: usize = 0;
            for index in 0..waiting.len() {
                let walk = waiting[index];
                let node = nodes[walk.at as usize];
                // Both writes are made either way, since a branch here would be mispredicted.
                found[walk.ticket as usize] = walk.at;
                waiting[kept] = walk.past(node);
                kept += usize::from(walk.position != node.before);
            }
            self.waiting.truncate(kept);
        }
    }
}
