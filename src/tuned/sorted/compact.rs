//! Reclaims dead slices, and turns short tries back into slices. It takes O(n), but only after
//! edits have used up a share of the storage that is as large.

use super::lanes::Lanes;
use super::node::Set;
use super::Sorted;
use crate::tuned::cpu::Cpu;

impl Sorted {
    /// Leaves room for any one merge or split.
    #[cold]
    #[inline(never)]
    pub(super) fn compact(&mut self, sets: &mut [Set], cpu: Cpu) {
        self.arena.begin_compaction();
        cpu.run(
            #[inline(always)]
            |cpu| {
                // Most sets may be empty or runs, which stay put, so test sixteen at once.
                let mut groups = sets.chunks_exact_mut(16);
                for sets in &mut groups {
                    let places = Lanes(std::array::from_fn(|lane| sets[lane].at as i32), cpu);
                    for lane in places.above(Lanes::all(self.size, cpu)).indices() {
                        sets[lane].at = self.keep(sets[lane], cpu);
                    }
                }
                for set in groups.into_remainder() {
                    if !self.arena.is_run(*set) {
                        set.at = self.keep(*set, cpu);
                    }
                }
            },
        );
        self.arena.end_compaction();
    }

    /// Returns the set's new `at`. Its slices land side by side, in order, so a short trie
    /// becomes one slice at no cost.
    #[inline(always)]
    fn keep(&mut self, set: Set, cpu: Cpu) -> u32 {
        let start = self.arena.top();
        if set.is_slice() {
            self.arena.keep(set);
            return start;
        }
        cpu.run(
            #[inline(always)]
            |cpu| {
                let (node, short) = (self.nodes[set.at], set.len <= self.max_slice);
                for lane in node.shared(&node, cpu) {
                    let child = node.child(lane, set.len);
                    if short || !self.arena.is_run(child) {
                        let at = self.keep(child, cpu);
                        self.nodes[set.at].set_child_at(lane, at);
                    }
                }
                if !short {
                    return set.at;
                }
                self.nodes.release(set.at);
                start
            },
        )
    }
}
