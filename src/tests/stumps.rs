//! A *stump* is a short sorted playlist that splits have left under a chain of nodes.

use super::cpus;
use super::sorted::{audit, merge, split};
use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::set::{Set, MAX_SLICE};
use crate::tuned::sorted::Sorted;

const SIZE: u32 = 100_000;
const ROUNDS: u32 = 3000;

/// A trie of 600 even records from `first` on, which is cut after `len` of them.
fn stump_and_rest(tries: &mut Sorted, first: u32, len: u32, cpu: Cpu) -> [Set; 2] {
    let singles = (0..600).map(|index| Set::run(first + 2 * index, 1));
    let long = singles.reduce(|set, single| {
        let merged = merge(tries, set, single, cpu);
        tries.arena.sorted(merged)
    });
    split(tries, long.unwrap(), len, cpu)
}

/// How many nodes lie on the way to this position. A split there divides each of them.
fn depth(tries: &Sorted, mut set: Set, mut position: u32) -> u32 {
    let mut nodes = 0;
    while !set.place.is_slice() {
        let (lane, inside) = tries.nodes[set.place].find(position);
        set = tries.nodes[set.place].child(lane);
        position = inside;
        nodes += 1;
    }
    nodes
}

/// The stumps take turns to lose their last records and get them back. No compaction comes.
#[test]
fn stumps_that_are_edited_soon_cost_no_step_through_a_node() {
    for (count, len, moved) in [(1, 40, 1), (1, 250, 20), (1, 512, 100), (2, 24, 3), (8, 256, 1)] {
        for cpu in cpus() {
            let (mut tries, _) = Sorted::new(SIZE, SIZE as usize);
            let parts = (0..count).map(|index| stump_and_rest(&mut tries, 2048 * index, len, cpu));
            let mut sets: Vec<Set> = parts.flatten().collect();
            let expected = audit(&mut tries, &sets, MAX_SLICE);
            assert!(sets.iter().step_by(2).all(|&stump| depth(&tries, stump, len - moved) >= 2));

            let mut steps = 0;
            for _ in 0..ROUNDS {
                for stump in sets.iter_mut().step_by(2) {
                    steps += depth(&tries, *stump, len - moved);
                    let [head, tail] = split(&mut tries, *stump, len - moved, cpu);
                    *stump = merge(&mut tries, head, tail, cpu);
                    assert!(!tries.needs_room());
                }
            }
            assert!(steps <= count * 128 * 3, "{steps} steps for {count} of length {len}");
            assert_eq!(audit(&mut tries, &sets, MAX_SLICE), expected);
        }
    }
}

/// Each round cuts a new stump, edits it once, and gives it back to the long playlist.
#[test]
fn a_trie_that_is_short_only_in_passing_is_seldom_copied() {
    let cpu = Cpu::detect();
    let (mut tries, _) = Sorted::new(SIZE, SIZE as usize);
    let [mut stump, mut rest] = stump_and_rest(&mut tries, 0, 300, cpu);
    let mut flattened = 0;
    for _ in 0..ROUNDS {
        let [head, tail] = split(&mut tries, stump, 150, cpu);
        stump = merge(&mut tries, head, tail, cpu);
        flattened += u32::from(stump.place.is_slice());
        let long = merge(&mut tries, stump, rest, cpu);
        assert!(!long.place.is_slice(), "a long trie is never flattened");
        [stump, rest] = split(&mut tries, long, 300, cpu);
    }
    assert_eq!(flattened, ROUNDS / 128);
}
