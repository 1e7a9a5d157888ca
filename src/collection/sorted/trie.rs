//! Look-up, merge and split on tries whose leaves are sorted slices.

use super::arena::Arena;
use super::node::{Node, Set, Span, NODE};
use super::pool::Pool;
use crate::cpu::Cpu;

/// The most records in a slice that is not a run.
pub const MAX_SLICE: u32 = 512;

/// The storage that all sets share. A set passed to `merge` or `split` is used up.
pub struct Tries {
    pub arena: Arena,
    pub nodes: Pool,
    pub root: Span,
    pub size: u32,
}

impl Tries {
    pub fn new(size: u32) -> Self {
        let bits = size.next_power_of_two().ilog2();
        Self {
            arena: Arena::new(size),
            nodes: Pool::new(size as usize / 8),
            root: Span { first: 0, bits },
            size,
        }
    }

    #[inline(always)]
    pub fn get(&self, set: Set, mut position: u32, cpu: Cpu) -> u32 {
        let mut at = set.at;
        while at >= NODE {
            let (lane, inside) = self.nodes[at].find(position, cpu);
            (at, position) = (self.nodes[at].child_at(lane), inside);
        }
        self.arena.get(at + position)
    }

    #[inline(always)]
    pub fn merge(&mut self, a: Set, b: Set, cpu: Cpu) -> Set {
        Set { at: self.union(a, b, self.root, cpu), len: a.len + b.len }
    }

    /// Unites two sets within `span`, neither empty, and returns the result's `at`.
    #[inline(always)]
    fn union(&mut self, a: Set, b: Set, span: Span, cpu: Cpu) -> u32 {
        if (a.at | b.at) < NODE {
            // Runs that touch are one run already.
            let (low, high) = (a.at.min(b.at), (a.at + a.len).max(b.at + b.len));
            if high - low == a.len + b.len && self.arena.is_run(a) {
                return low;
            }
            if a.len + b.len <= MAX_SLICE && !self.fills(a.len + b.len, span) {
                return self.arena.merge(a, b, cpu);
            }
        }
        cpu.run(
            #[inline(always)]
            move |cpu| self.union_by_child(a, b, span, cpu),
        )
    }

    #[inline(always)]
    fn union_by_child(&mut self, a: Set, b: Set, span: Span, cpu: Cpu) -> u32 {
        if self.fills(a.len + b.len, span) {
            self.discard(a.at, cpu);
            self.discard(b.at, cpu);
            return span.first + 1;
        }
        let (x, y) = (self.open(a, span, cpu), self.open(b, span, cpu));
        let at = self.nodes.reserve();
        self.nodes[at] = x.sum(&y, cpu);
        for lane in x.shared(&y, cpu) {
            let child =
                self.union(x.child(lane, a.len), y.child(lane, b.len), span.child(lane), cpu);
            self.nodes[at].set_child_at(lane, child);
        }
        at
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

    /// Whether a set this long has every record of the span, and so is a run.
    fn fills(&self, len: u32, span: Span) -> bool {
        len == (self.size - span.first).min(1 << span.bits)
    }

    /// Uses the set up, and returns its children. A slice is divided where it lies.
    #[inline(always)]
    fn open(&mut self, set: Set, span: Span, cpu: Cpu) -> Node {
        if !set.is_slice() {
            self.nodes.release(set.at);
            self.nodes[set.at]
        } else if self.arena.is_run(set) {
            Node::from_run(set, span, cpu)
        } else {
            Node::from_slice(set.at, self.arena.slice(set), span, cpu)
        }
    }

    /// The first `keep` records and the rest, neither empty.
    #[inline(always)]
    pub fn split(&mut self, set: Set, keep: u32, cpu: Cpu) -> [Set; 2] {
        let rest = if set.is_slice() { set.at + keep } else { self.cut(set.at, keep, cpu) };
        [Set { at: set.at, len: keep }, Set { at: rest, len: set.len - keep }]
    }

    /// Divides each node on the path to position `keep`, and returns the root of the rest.
    #[inline(always)]
    fn cut(&mut self, mut at: u32, mut keep: u32, cpu: Cpu) -> u32 {
        let root = self.nodes.reserve();
        let mut twin = root;
        loop {
            let node = &mut self.nodes[at];
            let (lane, inside) = node.find(keep, cpu);
            let child = node.child_at(lane);
            let [head, tail] = node.divide(keep, cpu);
            *node = head;
            let deeper = (inside > 0) & (child >= NODE);
            let rest = if deeper { self.nodes.reserve() } else { child + inside };
            let node = &mut self.nodes[twin];
            *node = tail;
            node.set_child_at(lane, rest);
            if !deeper {
                return root;
            }
            (at, keep, twin) = (child, inside, rest);
        }
    }
}
