use super::cpus;
use super::replay::{churn, replay};
use crate::tuned::collection::Storage;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::arena::Arena;
use crate::tuned::sorted::pool::Pool;
use crate::tuned::sorted::set::{Place, Set, Span, MAX_SLICE};
use crate::tuned::sorted::short_paths::FEW;
use crate::tuned::sorted::Sorted;

// `Sorted`'s own methods are always inlined, and a copy for each call would be slow to compile.
#[inline(never)]
pub fn merge(tries: &mut Sorted, a: Set, b: Set, cpu: Cpu) -> Set {
    tries.merge(a, b, cpu)
}

#[inline(never)]
pub fn split(tries: &mut Sorted, set: Set, count: u32, cpu: Cpu) -> [Set; 2] {
    tries.split(set, count, cpu)
}

/// Lists a set's records from 1, checking its invariants, and returns how many nodes it has.
fn walk(tries: &mut Sorted, set: Set, span: Span, records: &mut Vec<u32>) -> isize {
    let end = tries.arena.size.min(span.first + (1 << span.bits));
    assert_eq!(set.place.0 == 0, set.len == 0, "only an empty set is at 0");
    if set.place.is_slice() {
        let slice = &tries.arena.records[set.cells()];
        assert!(slice.iter().all(|record| (span.first..end).contains(record)));
        records.extend(slice.iter().map(|record| record + 1));
        return 0;
    }
    assert!(set.len < end - span.first, "a full set is a slice");
    let node = tries.nodes[set.place];
    let start = records.len();
    let mut nodes = 1;
    for lane in 0..16 {
        assert_eq!((node.occupied >> lane) & 1 == 1, node.child(lane).len > 0);
        nodes += walk(tries, node.child(lane), span.child(lane), records);
    }
    assert_eq!(records.len() - start, set.len as usize);
    nodes
}

/// Lists a pile without disturbing it.
fn ring(arena: &Arena, pile: Set) -> Vec<u32> {
    let first = pile.place.0 - Place::PILES.0 - 1;
    let next = |&record: &u32| Some(arena.records[record as usize + 1]).filter(|&r| r != first);
    let mut records: Vec<u32> = std::iter::successors(Some(first), next).map(|r| r + 1).collect();
    records.sort();
    records
}

pub fn audit(tries: &mut Sorted, sets: &[Set], max_slice: u32) -> Vec<Vec<u32>> {
    let (mut nodes, mut playlists) = (0, vec![Vec::new(); sets.len()]);
    for (&set, records) in sets.iter().zip(&mut playlists) {
        if set.place.is_pile() {
            *records = ring(&tries.arena, set);
        } else {
            nodes += walk(tries, set, tries.root, records);
        }
    }
    let budget = Pool::new((tries.arena.size / max_slice) as usize).allowance;
    assert_eq!(nodes, budget - tries.nodes.allowance, "no node is lost or shared");
    playlists
}

/// The sizes lie on both sides of a vector, a slice, and each further level of nodes. Short
/// slices make the tries deep.
#[test]
fn tries_match_sorted_vectors() {
    let mut sizes = vec![1, 2, 15, 16, 17, 100, 513, 8193];
    if super::is_thorough() {
        sizes.extend([512, 1024, 1025, 8192, 20_000]);
    }
    let cases = sizes.into_iter().flat_map(|size| [16, MAX_SLICE].map(|max| (size, max)));
    for (size, max_slice) in cases.chain(super::is_thorough().then_some((131_073, MAX_SLICE))) {
        for cpu in cpus() {
            let start = Sorted::with_limits(size, size as usize, max_slice);
            replay(start, (true, cpu), churn(size), |tuned, expected| {
                assert!(audit(&mut tuned.storage, &tuned.playlists, max_slice) == expected);
            });
        }
    }
}

/// Merges single records into two playlists, and sorts each after every merge.
fn deal(tries: &mut Sorted, sets: &mut [Set], records: std::ops::Range<usize>) {
    let cpu = Cpu::detect();
    let first = records.start;
    for record in records.skip(2) {
        let into = first + record % 2;
        let single = std::mem::take(&mut sets[record]);
        sets[into] = merge(tries, sets[into], single, cpu);
        tries.note_edit(into);
        tries.locate(&mut sets[into], 0);
        if tries.needs_room() {
            tries.make_room(sets, cpu);
        }
    }
}

#[test]
fn interleaved_playlists_merge_into_one_run() {
    let (mut tries, mut sets) = Sorted::new(10_000, 10_000);
    deal(&mut tries, &mut sets, 0..10_000);
    assert_eq!(audit(&mut tries, &sets, 512)[1], (2..=10_000).step_by(2).collect::<Vec<u32>>());
    let all = merge(&mut tries, sets[0], sets[1], Cpu::detect());
    assert!(tries.arena.is_run(all));
    assert_eq!(audit(&mut tries, &[all], 512)[0], (1..=10_000).collect::<Vec<u32>>());
}

#[test]
fn idle_slices_are_seldom_copied_again() {
    let (mut tries, mut sets) = Sorted::new(20_000, 20_000);
    let cpu = Cpu::detect();
    (400..20_000).step_by(4).for_each(|first| deal(&mut tries, &mut sets, first..first + 4));
    deal(&mut tries, &mut sets, 0..400);
    let mut compactions = 0;
    let mut full = 0;
    while compactions < 100 {
        let from = usize::from(sets[1].len > sets[0].len);
        let [first, rest] = split(&mut tries, sets[from], 1, cpu);
        sets[from] = rest;
        sets[1 - from] = merge(&mut tries, sets[1 - from], first, cpu);
        tries.note_edit(1 - from);
        tries.note_edit(from);
        if tries.needs_room() {
            // A compaction that leaves the old slices alone puts the young ones after them.
            tries.make_room(&mut sets, cpu);
            compactions += 1;
            full += u32::from(sets[0].place < sets[19_996].place);
        }
    }
    assert!(full <= 3, "{full} of {compactions}");
}

/// The tag that keeps the first part of a split is not marked as edited. Here each such part is a
/// short trie, and its tag's earlier mark has been cleared by a compaction.
#[test]
fn a_compaction_visits_every_playlist_when_the_nodes_are_used_up() {
    let (mut tries, mut sets) = Sorted::new(20_000, 20_000);
    let cpu = Cpu::detect();
    deal(&mut tries, &mut sets, 0..20_000);
    let mut tag = 0;
    while !tries.nodes.is_over_budget() {
        tries.make_room(&mut sets, cpu);
        [sets[tag], sets[tag + 2]] = split(&mut tries, sets[tag], FEW + 1, cpu);
        tries.note_edit(tag + 2);
        tag += 1;
    }
    assert!(sets[..tag].iter().all(|set| !set.place.is_slice()));
    tries.compact(&mut sets, cpu);
    assert!(sets[..tag].iter().all(|set| set.place.is_slice()) && !tries.needs_room());
    assert_eq!(audit(&mut tries, &sets, 512)[0], (1..).step_by(2).take(17).collect::<Vec<u32>>());
}

/// Both halves of each split are short tries, which a compaction flattens if it visits them.
#[test]
fn a_compaction_of_young_slices_visits_only_the_edited_playlists() {
    let (mut tries, mut sets) = Sorted::new(10_000, 10_000);
    let cpu = Cpu::detect();
    deal(&mut tries, &mut sets, 0..2000);
    tries.make_room(&mut sets, cpu);
    [sets[0], sets[2]] = split(&mut tries, sets[0], 500, cpu);
    [sets[1], sets[3]] = split(&mut tries, sets[1], 500, cpu);
    let single = std::mem::take(&mut sets[5001]);
    sets[5000] = merge(&mut tries, sets[5000], single, cpu);
    assert!(sets[5000].place.is_pile());
    [2, 5000].into_iter().for_each(|tag| tries.note_edit(tag));
    tries.make_room(&mut sets, cpu);
    assert_eq!([2, 3, 5000].map(|tag| sets[tag].place.is_slice()), [true, false, true]);
    assert_eq!(audit(&mut tries, &sets, 512)[5000], [5001, 5002]);
}

#[test]
fn young_slices_get_little_room_unless_many_of_them_survive() {
    let mut arena = Arena::new(1_000_000, 1_000_000);
    for (survivors, least, most) in [(1000, 500_000, 600_000), (200_000, 3_000_000, 4_000_000)] {
        let compaction = arena.begin_compaction();
        arena.copy(Set::run(0, survivors));
        arena.end_compaction(compaction);
        arena.allocate(least);
        assert!(!arena.is_full());
        arena.allocate(most - least);
        assert!(arena.is_full());
    }
}

/// Within one batch, a record is merged into a slice, looked up there, and ends in a pile.
#[test]
fn a_pile_does_not_disturb_a_record_that_was_located() {
    let (mut tries, _) = Sorted::with_limits(17, 17, 16);
    let cpu = Cpu::detect();
    let mut most = merge(&mut tries, Set::run(0, 8), Set::run(9, 8), cpu);
    let mut found = [0, 1].map(|position| tries.locate(&mut most, position));
    let all = merge(&mut tries, most, Set::run(8, 1), cpu);
    let [first, rest] = split(&mut tries, all, 1, cpu);
    let [_, rest] = split(&mut tries, rest, 7, cpu);
    let [ninth, _] = split(&mut tries, rest, 1, cpu);
    assert!(merge(&mut tries, first, ninth, cpu).place.is_pile());
    tries.fetch(&mut found, cpu);
    assert_eq!(found, [1, 2]);
}

/// The most that one operation can write: with the room used up, it sorts a pile of nearly every
/// record, and then merges it with a slice that has a record in every span.
#[test]
fn the_reserve_holds_the_largest_merge() {
    for (size, cpu) in [500, 20_000].into_iter().flat_map(|size| cpus().map(|cpu| (size, cpu))) {
        let (mut tries, singles) = Sorted::new(size, size as usize);
        // The records that are left out keep the result from being a run.
        let records: Vec<u32> = (1..=size).filter(|record| record % 16 != 0).collect();
        let [pile, few] = [false, true].map(|is_few| {
            let chosen = records.iter().filter(|&record| (record % 16 == 8) == is_few);
            let sets = chosen.map(|&record| singles[record as usize - 1]);
            sets.reduce(|pile, single| merge(&mut tries, pile, single, cpu)).unwrap()
        });
        let slice = tries.arena.sorted(few);

        // A twin that is one cell ahead tells when the room is exactly used up.
        let mut twin = Arena::new(size, size as usize);
        twin.allocate(slice.len + 1);
        while !twin.is_full() {
            twin.allocate(1);
            tries.arena.allocate(1);
        }
        assert!(pile.place.is_pile() && !tries.needs_room());
        let start = tries.arena.next_place().0;
        let all = merge(&mut tries, pile, slice, cpu);
        assert!(tries.arena.next_place().0 - start > size * 7 / 4, "it was sorted and then copied");
        assert_eq!(audit(&mut tries, &[all], MAX_SLICE)[0], records);
    }
}
