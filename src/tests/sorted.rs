use fastrand::Rng;

use super::churn::churn;
use super::cpus;
use crate::tuned::collection::Rule;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::arena::Arena;
use crate::tuned::sorted::node::{Set, Span};
use crate::tuned::sorted::{Sorted, MAX_SLICE};

/// Lists a set, checking its invariants, and returns how many nodes it has.
fn walk(tries: &Sorted, set: Set, span: Span, records: &mut Vec<u32>) -> usize {
    let end = tries.size.min(span.first + (1 << span.bits));
    assert_eq!(set.at == 0, set.len == 0, "only an empty set is at 0");
    if set.is_slice() {
        assert!(set.len <= tries.max_slice || tries.arena.is_run(set));
        assert!(tries.arena.slice(set).iter().all(|record| (span.first..end).contains(record)));
        records.extend(tries.arena.slice(set));
        return 0;
    }
    assert!(set.len < end - span.first, "a full set is a run");
    let child =
        |lane| walk(tries, tries.nodes[set.at].child(lane, set.len), span.child(lane), records);
    1 + (0..16).map(child).sum::<usize>()
}

fn audit(tries: &Sorted, sets: &[Set]) -> Vec<Vec<u32>> {
    let mut nodes = 0;
    let list = |&set| {
        let mut records = Vec::new();
        nodes += walk(tries, set, tries.root, &mut records);
        records
    };
    let playlists = sets.iter().map(list).collect();
    assert_eq!(nodes, tries.nodes.in_use(), "no node is lost or shared");
    assert!(!tries.arena.is_full() && !tries.nodes.is_over_budget());
    playlists
}

/// The sizes lie on both sides of a vector, a slice, and each further level of nodes.
#[test]
fn tries_match_sorted_vectors() {
    for cpu in cpus() {
        for size in [1, 2, 15, 16, 17, 100, 512, 513, 1024, 1025, 8192, 8193, 20_000, 131_073] {
            churn(Sorted::new(size), cpu, <[u32]>::sort, audit);
        }
    }
}

#[test]
fn interleaved_playlists_merge_into_one_run() {
    let (size, cpu) = (10_000, Cpu::detect());
    let (mut tries, singles) = Sorted::new(size);
    let mut sets = [singles[0], singles[1]];
    for (record, &single) in singles.iter().enumerate().skip(2) {
        sets[record % 2] = tries.merge(sets[record % 2], single, cpu);
        tries.make_room(&mut sets, cpu);
    }
    assert_eq!(audit(&tries, &sets)[1], (1..size).step_by(2).collect::<Vec<u32>>());
    let all = tries.merge(sets[0], sets[1], cpu);
    assert_eq!(audit(&tries, &[all])[0], (0..size).collect::<Vec<u32>>());
    assert_eq!(tries.nodes.in_use(), 0);
}

/// Slices of every total length, dealt to two sides in runs short and long.
#[test]
fn both_paths_merge_slices_of_every_length() {
    let mut rng = Rng::with_seed(1);
    for len in 2..=MAX_SLICE {
        for (cpu, run) in cpus().into_iter().flat_map(|cpu| [1, 5, 40].map(|run| (cpu, run))) {
            let mut arena = Arena::new(100 * len);
            let (mut sides, mut side) = ([Set::run(0, 1), Set::run(1, 1)], 0);
            for record in 2..len {
                side ^= usize::from(rng.u32(..=run) == 0);
                let at = arena.merge(sides[side], Set::run(record, 1), Cpu::Portable);
                sides[side] = Set { at, len: sides[side].len + 1 };
            }
            let at = arena.merge(sides[0], sides[1], cpu);
            assert_eq!(arena.slice(Set { at, len }), (0..len).collect::<Vec<u32>>());
        }
    }
}
