//! Splits and merges that move a few records of a long playlist.
//!
//! In `trie`, such an edit would give those records a node of their own at every level. Here they
//! stay a slice, and the counts on the path to them are changed in place.

use super::node::End;
use super::set::{Place, Set, Span};
use super::Sorted;
use crate::tuned::cpu::Cpu;

/// The most records that take a short path.
pub const FEW: u32 = 16;
/// A playlist of up to this many records is edited quickly enough without one.
const SHORT: u32 = 256;
/// A slice with this many records for each one that is added becomes a node, and is not copied.
const TOO_LONG_TO_COPY: u32 = 128;

/// Whether so many records are few, in a playlist of `len`. It makes one comparison, which seldom
/// holds where lengths are random. Either half of it alone would often be mispredicted.
#[inline(always)]
fn are_few(count: u32, len: u32) -> bool {
    count <= FEW * u32::from(len > SHORT)
}

impl Sorted {
    /// The places of a trie's first `count` records and of the rest, if one of those parts is short
    /// and lies in one slice.
    #[inline(always)]
    pub fn split_few(&mut self, trie: Set, count: u32, cpu: Cpu) -> Option<[Place; 2]> {
        let rest = trie.len - count;
        if are_few(count, trie.len) {
            Some([self.snip(trie, End::Front, count, cpu)?, trie.place])
        } else if are_few(rest, trie.len) {
            Some([trie.place, self.snip(trie, End::Back, rest, cpu)?])
        } else {
            None
        }
    }

    /// Takes `count` records off one end of a trie that has more, and returns their place.
    /// It does nothing unless they all lie in the slice at that end.
    #[inline(always)]
    fn snip(&mut self, trie: Set, end: End, count: u32, cpu: Cpu) -> Option<Place> {
        // No slice is empty, so taking one record needs no look ahead.
        if count > 1 && count > self.slice_at(trie, end).len {
            return None;
        }
        let mut place = trie.place;
        loop {
            let node = &mut self.nodes[place];
            let lane = node.lane_at(end);
            let child = node.child(lane);
            node.recount(lane, -(count as i32), cpu);
            if child.len == count {
                node.vacate(lane);
                let slice = self.slice_at(child, end);
                self.discard(child.place, cpu);
                return Some(slice.place);
            }
            if child.place.is_slice() {
                if end == End::Back {
                    return Some(child.place.after(child.len - count));
                }
                node.set_place(lane, child.place.after(count));
                return Some(child.place);
            }
            place = child.place;
        }
    }

    /// A set's first slice, or its last.
    #[inline(always)]
    fn slice_at(&self, mut set: Set, end: End) -> Set {
        while !set.place.is_slice() {
            let node = &self.nodes[set.place];
            set = node.child(node.lane_at(end));
        }
        set
    }

    /// The place of the union of two playlists, if one is a short slice that goes into the other.
    #[inline(always)]
    pub fn merge_few(&mut self, a: Set, b: Set, cpu: Cpu) -> Option<Place> {
        if !are_few(a.len.min(b.len), a.len + b.len) {
            return None;
        }
        let (many, few) = if a.len < b.len { (b, a) } else { (a, b) };
        if !few.place.is_slice() || !self.ends_as_node(many, few, self.root) {
            return None;
        }
        Some(self.insert(many, few, self.root, cpu))
    }

    /// Makes a node of the set, unless it is one, and adds a short slice to that.
    #[inline(always)]
    fn insert(&mut self, set: Set, few: Set, span: Span, cpu: Cpu) -> Place {
        cpu.run(
            #[inline(always)]
            move |cpu| {
                let place = self.node_for(set, span, cpu);
                self.walk_down(Set { place, ..set }, few, span, cpu);
                place
            },
        )
    }

    /// Follows the path of the slice's last record, and raises the counts on the way.
    #[inline(always)]
    fn walk_down(&mut self, mut trie: Set, mut few: Set, mut span: Span, cpu: Cpu) {
        loop {
            let records = &self.arena.records[few.cells()];
            let lane = span.lane(records[records.len() - 1]);
            // Records that belong to earlier children take paths of their own.
            if span.lane(records[0]) < lane {
                let len = records.iter().take_while(|&&record| span.lane(record) < lane).count();
                let earlier = Set { len: len as u32, ..few };
                self.insert(trie, earlier, span, cpu);
                few = Set { place: few.place.after(earlier.len), len: few.len - earlier.len };
            }

            let node = &mut self.nodes[trie.place];
            let child = node.child(lane);
            node.recount(lane, few.len as i32, cpu);
            if child.len == 0 {
                return node.occupy(lane, few.place);
            }
            span = span.child(lane);
            let united = if !self.ends_as_node(child, few, span) {
                self.unite(child, few, span, cpu)
            } else if child.place.is_slice() {
                self.insert(child, few, span, cpu)
            } else {
                trie = child;
                continue;
            };
            return self.nodes[trie.place].set_place(lane, united);
        }
    }

    /// Whether a set should be a node once a short slice is added to it. If not, `unite` adds it.
    #[inline(always)]
    fn ends_as_node(&self, set: Set, few: Set, span: Span) -> bool {
        if self.fills(set.len + few.len, span) {
            return false;
        }
        if !set.place.is_slice() {
            return true;
        }
        set.len >= TOO_LONG_TO_COPY * few.len && !self.arena.are_one_slice(set, few)
    }
}
