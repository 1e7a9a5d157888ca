//! Reclaims dead slices, and turns short tries back into slices. It takes O(n), but only after
//! edits have used up a share of the storage that is as large.

use super::arena::Arena;
use super::lanes::Lanes;
use super::node::Set;
use super::pool::Pool;
use super::trie::{Tries, MAX_SLICE};
use crate::cpu::Cpu;

/// Leaves room for any one merge or split.
#[inline(always)]
pub fn if_needed(sets: &mut [Set], tries: &mut Tries, cpu: Cpu) {
    if tries.arena.is_full() || tries.nodes.is_over_budget() {
        compact(sets, tries, cpu);
    }
}

#[cold]
#[inline(never)]
fn compact(sets: &mut [Set], tries: &mut Tries, cpu: Cpu) {
    tries.arena.begin_compaction();
    cpu.run(
        #[inline(always)]
        |cpu| {
            // Most tags may be spare. No `len` exceeds the size, nor does the `at` of a run.
            for sets in sets.chunks_exact_mut(8) {
                let fields =
                    std::array::from_fn(|i| [sets[i / 2].at, sets[i / 2].len][i % 2] as i32);
                for field in Lanes(fields, cpu).above(Lanes::all(tries.size, cpu)).indices() {
                    let set = &mut sets[field / 2];
                    set.at = keep(*set, &mut tries.arena, &mut tries.nodes, cpu);
                }
            }
        },
    );
    tries.arena.end_compaction();
}

/// Returns the set's new `at`. Its slices land side by side, in order, so a short trie
/// becomes one slice at no cost.
#[inline(always)]
fn keep(set: Set, arena: &mut Arena, nodes: &mut Pool, cpu: Cpu) -> u32 {
    let start = arena.top();
    if set.is_slice() {
        arena.keep(set);
        return start;
    }
    cpu.run(
        #[inline(always)]
        |cpu| {
            let (node, short) = (nodes[set.at], set.len <= MAX_SLICE);
            for lane in node.shared(&node, cpu) {
                let child = node.child(lane, set.len);
                if short || !arena.is_run(child) {
                    let at = keep(child, arena, nodes, cpu);
                    nodes[set.at].set_child_at(lane, at);
                }
            }
            if !short {
                return set.at;
            }
            nodes.release(set.at);
            start
        },
    )
}
