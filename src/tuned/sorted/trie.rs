//! Merging and splitting, where a set is more than one slice.

use super::lanes::lanes;
use super::node::Node;
use super::set::{Place, Set, Span};
use super::Sorted;
use crate::tuned::cpu::Cpu;

impl Sorted {
    /// Unites two sets that lie within `span`, and returns the place of the result.
    #[inline(always)]
    pub fn unite(&mut self, a: Set, b: Set, span: Span, cpu: Cpu) -> Place {
        debug_assert!(a.len > 0 && b.len > 0 && !a.place.is_pile() && !b.place.is_pile());
        let len = a.len + b.len;
        if self.fills(len, span) {
            self.discard(a.place, cpu);
            self.discard(b.place, cpu);
            Set::run(span.first, len).place
        } else if a.are_slices(b) && (len <= self.max_child() || self.arena.are_one_slice(a, b)) {
            self.arena.merge(a, b, cpu)
        } else {
            cpu.run(
                #[inline(always)]
                move |cpu| self.fuse(a, b, span, cpu),
            )
        }
    }

    /// Whether this many records are all that the span has. They then form a run.
    #[inline(always)]
    pub fn fills(&self, len: u32, span: Span) -> bool {
        len == (self.arena.size - span.first).min(1 << span.bits)
    }

    /// The most records that a merge copies under a node. It is less than for a whole playlist,
    /// because the way down has a cost of its own.
    pub fn max_child(&self) -> u32 {
        self.max_slice / 2
    }

    /// Adds b's node to a's, and then unites the children that both have.
    #[inline(always)]
    fn fuse(&mut self, a: Set, b: Set, span: Span, cpu: Cpu) -> Place {
        let root = self.node_for(a, span, cpu);
        let mut next = Some((root, self.node_for(b, span, cpu), span));
        while let Some((sum, added, span)) = next.take() {
            let shared = self.nodes[sum].occupied & self.nodes[added].occupied;
            self.nodes[sum] = self.nodes[sum].plus(&self.nodes[added], cpu);
            for lane in lanes(shared) {
                // Places were added like counts, so taking b's child away gives a's back.
                let (both, b) = (self.nodes[sum].child(lane), self.nodes[added].child(lane));
                let a = Set { place: Place(both.place.0 - b.place.0), len: both.len - b.len };
                let span = span.child(lane);
                // One pair of nodes can wait for the next round, which costs less than a call.
                let child = if a.are_nodes(b) && next.is_none() && !self.fills(both.len, span) {
                    next = Some((a.place, b.place, span));
                    a.place
                } else {
                    self.unite(a, b, span, cpu)
                };
                self.nodes[sum].set_place(lane, child);
            }
            self.nodes.release(added);
        }
        root
    }

    /// The set as a node. A slice is not copied: its parts become the children where they lie.
    #[inline(always)]
    pub fn node_for(&mut self, set: Set, span: Span, cpu: Cpu) -> Place {
        if !set.place.is_slice() {
            return set.place;
        }
        let place = self.nodes.reserve();
        self.nodes[place] = match self.arena.is_run(set) {
            true => Node::from_run(set, span, cpu),
            false => Node::from_slice(set, &self.arena.records[set.cells()], span, cpu),
        };
        place
    }

    /// Frees the nodes of a trie.
    #[inline(always)]
    pub fn discard(&mut self, place: Place, cpu: Cpu) {
        if !place.is_slice() {
            cpu.run(
                #[inline(always)]
                move |cpu| {
                    let last_slice = Place(Place::NODES.0 - 1);
                    for lane in lanes(self.nodes[place].later_than(last_slice, cpu)) {
                        self.discard(self.nodes[place].child(lane).place, cpu);
                    }
                    self.nodes.release(place);
                },
            );
        }
    }

    /// Leaves a trie its first `count` records, and returns the root of the rest. Each node on
    /// the path to the cut is divided between itself and a new twin.
    #[inline(always)]
    pub fn cut(&mut self, mut place: Place, mut count: u32, cpu: Cpu) -> Place {
        let root = self.nodes.reserve();
        let mut twin = root;
        loop {
            let node = &mut self.nodes[place];
            let (lane, inside) = node.find(count);
            let child = node.child(lane).place;
            let [head, tail] = node.divide(count, (lane, inside), cpu);
            *node = head;
            let goes_deeper = (inside > 0) & !child.is_slice();
            let rest = if goes_deeper { self.nodes.reserve() } else { child.after(inside) };
            let node = &mut self.nodes[twin];
            *node = tail;
            node.set_place(lane, rest);
            if !goes_deeper {
                return root;
            }
            place = child;
            count = inside;
            twin = rest;
        }
    }

    /// Copies a set into one new slice, and frees its nodes. Its slices are copied side by side
    /// and in order, so the first copy is where the whole begins.
    #[inline(always)]
    pub fn flatten(&mut self, set: Set, cpu: Cpu) -> Place {
        if set.place.is_slice() {
            return self.arena.copy(set);
        }
        let start = self.arena.next_place();
        cpu.run(
            #[inline(always)]
            |cpu| {
                for lane in lanes(self.nodes[set.place].occupied) {
                    self.flatten(self.nodes[set.place].child(lane), cpu);
                }
                self.nodes.release(set.place);
            },
        );
        start
    }
}
