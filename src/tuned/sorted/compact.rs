//! Frees the storage of dead slices and of short tries.
//!
//! Merges leave dead slices behind, and splits leave tries with few records. When either has used
//! up its share of memory, a compaction copies the slices that the arena wants moved, and turns
//! short tries back into slices. If only young slices move, it visits only the edited playlists.

use super::arena::Compaction;
use super::lanes::{indices, lanes};
use super::set::{Place, Set};
use super::Sorted;
use crate::tuned::cpu::Cpu;

impl Sorted {
    #[cold]
    #[inline(never)]
    pub fn compact(&mut self, sets: &mut [Set], cpu: Cpu) {
        let mut edited = std::mem::take(&mut self.edited);
        // A pile that stayed could be sorted later by a look-up, which does not count as an edit.
        edited.retain(|tag| {
            sets[tag] = self.arena.sorted(sets[tag]);
            true
        });
        let compaction = self.arena.begin_compaction();
        let visits_all = compaction.moves_old_slices() || self.nodes.is_over_budget();
        cpu.run(
            #[inline(always)]
            |cpu| {
                if visits_all {
                    edited.clear();
                    return self.rescue_all(sets, compaction, cpu);
                }
                edited.retain(
                    #[inline(always)]
                    |tag| {
                        if sets[tag].place > compaction.last_fixed {
                            self.rescue(&mut sets[tag], compaction, cpu);
                        }
                        false
                    },
                );
            },
        );
        self.arena.end_compaction(compaction);
        self.edited = edited;
    }

    #[inline(always)]
    fn rescue_all(&mut self, sets: &mut [Set], compaction: Compaction, cpu: Cpu) {
        let moves = |set: Set| set.place > compaction.last_fixed;
        // Most playlists may have nothing to move, so test 64 at once.
        for sets in sets.chunks_mut(64) {
            let moving = match sets.first_chunk() {
                Some(sets) => cpu.mask(sets, moves),
                None => sets.iter().rfold(0, |mask, &set| (mask << 1) | u64::from(moves(set))),
            };
            for index in indices(moving) {
                self.rescue(&mut sets[index], compaction, cpu);
            }
        }
    }

    /// Moves a playlist out of the space that is about to be reused.
    #[inline(always)]
    fn rescue(&mut self, set: &mut Set, compaction: Compaction, cpu: Cpu) {
        set.place = self.relocate(*set, self.max_slice, compaction, cpu);
    }

    /// Returns the set's new place. With up to `max_slice` records, it becomes one slice.
    #[inline(always)]
    fn relocate(&mut self, set: Set, max_slice: u32, compaction: Compaction, cpu: Cpu) -> Place {
        if set.place.is_slice() || set.len <= max_slice {
            return compaction.final_place(self.flatten(set, cpu));
        }
        cpu.run(
            #[inline(always)]
            |cpu| {
                let node = self.nodes[set.place];
                for lane in lanes(node.later_than(compaction.last_fixed, cpu)) {
                    let place = self.relocate(node.child(lane), self.max_child(), compaction, cpu);
                    self.nodes[set.place].set_place(lane, place);
                }
            },
        );
        set.place
    }
}
