//! Frees the storage of dead slices and of short tries.
//!
//! Merges leave dead slices behind, and splits leave tries with few records. When either has used
//! up its share of memory, a compaction looks at every playlist, copies the slices that the arena
//! wants moved, and turns each short trie back into one slice.

use super::arena::Compaction;
use super::lanes::{indices, lanes};
use super::set::{Place, Set};
use super::Sorted;
use crate::tuned::cpu::Cpu;

impl Sorted {
    #[cold]
    #[inline(never)]
    pub fn compact(&mut self, sets: &mut [Set], cpu: Cpu) {
        let compaction = self.arena.begin_compaction();
        // As a signed number a pile's place is negative, so piles stay as they are.
        let moves = |set: Set| set.place.0 as i32 > compaction.last_fixed.0 as i32;
        cpu.run(
            #[inline(always)]
            |cpu| {
                // Most playlists may have nothing to move, so test 64 at once.
                for sets in sets.chunks_mut(64) {
                    let moving = match sets.first_chunk() {
                        Some(sets) => cpu.mask(sets, moves),
                        None => {
                            sets.iter().rfold(0, |mask, &set| (mask << 1) | u64::from(moves(set)))
                        }
                    };
                    for index in indices(moving) {
                        let set = sets[index];
                        sets[index].place = if set.len == 1 {
                            self.run_of_one(set.place)
                        } else {
                            self.relocate(set, set.len <= self.max_slice, compaction, cpu)
                        };
                    }
                }
            },
        );
        self.arena.end_compaction(compaction);
    }

    /// Turns a single record back into a run, so that it needs no storage and can join a pile.
    fn run_of_one(&mut self, mut place: Place) -> Place {
        while !place.is_slice() {
            let node = &self.nodes[place];
            let child = node.child(node.occupied.trailing_zeros() as usize).place;
            self.nodes.release(place);
            place = child;
        }
        Set::run(self.arena.records[place.index()], 1).place
    }

    /// Returns the set's new place. Slices are copied side by side and in order, so a trie
    /// becomes one slice if all of its slices are copied. That is done if it `is_short`.
    #[inline(always)]
    fn relocate(&mut self, set: Set, is_short: bool, compaction: Compaction, cpu: Cpu) -> Place {
        let start = self.arena.next_place(compaction);
        if set.place.is_slice() {
            self.arena.copy(set);
            return start;
        }
        cpu.run(
            #[inline(always)]
            |cpu| {
                let node = self.nodes[set.place];
                let moving = if is_short {
                    node.occupied
                } else {
                    node.later_than(compaction.last_fixed, cpu)
                };
                for lane in lanes(moving) {
                    let child = node.child(lane);
                    let is_short = is_short || child.len <= self.max_child();
                    let place = self.relocate(child, is_short, compaction, cpu);
                    self.nodes[set.place].set_place(lane, place);
                }
                if !is_short {
                    return set.place;
                }
                self.nodes.release(set.place);
                start
            },
        )
    }
}
