//! The steps that work on whole sorted slices, on both processor paths.

use fastrand::Rng;

use super::cpus;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::arena::Arena;
use crate::tuned::sorted::node::{Node, COUNTED};
use crate::tuned::sorted::set::{Place, Set, Span, MAX_SLICE};

/// The records that a merge gives, and whether anything was written past them.
fn merge(sides: [Vec<u32>; 2], cpu: Cpu) -> (Vec<u32>, bool) {
    let len = (sides[0].len() + sides[1].len()) as u32;
    let mut arena = Arena::new(len, len as usize);
    let [a, b] = sides.map(|records| {
        let len = records.len() as u32;
        let set = Set { place: arena.allocate(len), len };
        arena.records[set.cells()].copy_from_slice(&records);
        set
    });
    let place = arena.merge(a, b, cpu);
    let merged = arena.records[Set { place, len }.cells()].to_vec();
    (merged, arena.records[arena.next_place().index()] != 0)
}

/// The sides hold the records from 0 on. Returns whether anything was written past their union.
fn merge_and_check(sides: [Vec<u32>; 2], cpu: Cpu) -> bool {
    let (merged, wrote_past_the_end) = merge(sides, cpu);
    assert_eq!(merged, (0..merged.len() as u32).collect::<Vec<u32>>());
    wrote_past_the_end
}

/// Slices of every total length, dealt to two sides in stretches short and long.
#[test]
fn both_paths_merge_slices_of_every_length() {
    let mut rng = Rng::with_seed(1);
    for len in 2..=MAX_SLICE {
        for (cpu, stretch) in cpus().into_iter().flat_map(|cpu| [1, 5, 40, 900].map(|n| (cpu, n))) {
            let mut sides = [vec![0], vec![]];
            let mut side = 0;
            for record in 1..len {
                side ^= usize::from(rng.u32(..=stretch) == 0);
                sides[if sides[1].is_empty() && record == len - 1 { 1 } else { side }].push(record);
            }
            rng.shuffle(&mut sides);
            merge_and_check(sides, cpu);
        }
    }
}

/// A long merge copies its first and its last stretch. With four stretches or fewer, the rest is
/// copied too. That shows on the vector path, whose interleaving writes past the result.
#[test]
fn both_paths_merge_any_few_stretches() {
    for (cpu, stretches) in cpus().into_iter().flat_map(|cpu| (2..=6).map(move |n| (cpu, n))) {
        for choice in 0..3_usize.pow(stretches) {
            let mut sides = [vec![], vec![]];
            let mut len = 0;
            for stretch in 0..stretches {
                let added = [1, 18, 75][choice / 3_usize.pow(stretch) % 3];
                sides[stretch as usize % 2].extend(len..len + added);
                len += added;
            }
            let swapped = [sides[1].clone(), sides[0].clone()];
            for sides in [sides, swapped] {
                let wrote_past_the_end = merge_and_check(sides, cpu);
                assert!(!(wrote_past_the_end && len > 128 && stretches <= 4), "{choice}");
            }
        }
    }
}

/// A long stretch of one slice, with records of the other and of its own on either side, so that it
/// is not copied as a first or a last stretch. It begins and ends at every offset within a block,
/// and is followed by few records or many.
#[test]
fn both_paths_merge_a_long_stretch_amid_interleaved_records() {
    for (before, after) in (0..20).flat_map(|before| [0, 1, 4, 17, 90].map(|n| (before, n))) {
        for stretch in (14..50).chain(100..135).chain([400]) {
            let mut sides = [vec![], vec![]];
            for record in 0..before + stretch + after {
                let is_in_stretch = (before..before + stretch).contains(&record);
                sides[usize::from(!is_in_stretch && record % 2 == 0)].push(record);
            }
            if sides[1].is_empty() {
                continue;
            }
            let swapped = [sides[1].clone(), sides[0].clone()];
            for cpu in cpus() {
                merge_and_check(sides.clone(), cpu);
                merge_and_check(swapped.clone(), cpu);
            }
        }
    }
}

/// Two neighbours are planted out of order. A copy leaves them so, where a bitonic step would not.
#[test]
fn both_paths_copy_the_blocks_that_come_before_the_other_slice() {
    // The other slice has one record left after its first few, or none.
    for (cpu, last) in cpus().into_iter().flat_map(|cpu| [(cpu, vec![119]), (cpu, vec![])]) {
        for planted in [20, 50, 90] {
            let mut long: Vec<u32> = (3..119).collect();
            long.swap(planted - 3, planted - 2);
            let short = [vec![0, 1, 2], last.clone()].concat();
            let expected = [&[0, 1, 2], &long[..], &last].concat();
            assert_eq!(merge([long.clone(), short.clone()], cpu).0, expected);
            assert_eq!(merge([short, long], cpu).0, expected);
        }
    }
}

/// Slices between every pair of lanes, too long to be counted and not, that start and end both at
/// a lane's edge and inside it.
#[test]
fn both_paths_divide_a_slice_among_any_lanes() {
    let mut rng = Rng::with_seed(1);
    let span = Span { first: 3 << 11, bits: 11 };
    let edges = (0..16).flat_map(|lane| [0, 1, 127].map(|inside| span.child(lane).first + inside));
    let mut searched = 0;
    for first in edges.clone() {
        for last in edges.clone().filter(|&last| last >= first) {
            for inner in [0, COUNTED - 2, COUNTED - 1, 300] {
                let mut records = rng.choose_multiple(first + 1..last, inner);
                records.extend([first, last]);
                records.sort();
                records.dedup();
                searched += usize::from(records.len() > COUNTED);
                cpus().into_iter().for_each(|cpu| divide_and_check(&records, span, cpu));
            }
        }
    }
    assert!(searched > 2000, "{searched}");
}

fn divide_and_check(records: &[u32], span: Span, cpu: Cpu) {
    let slice = Set { place: Place(1), len: records.len() as u32 };
    let node = Node::from_slice(slice, records, span, cpu);
    for lane in 0..16 {
        let bounds = span.child(lane).first..span.child(lane + 1).first;
        let before = records.iter().filter(|&&record| record < bounds.start).count() as u32;
        let len = records.iter().filter(|record| bounds.contains(record)).count() as u32;
        let child = node.child(lane);
        let place = if len > 0 { 1 + before } else { 0 };
        assert_eq!((child.place.0, child.len), (place, len), "lane {lane} of {records:?}");
        assert_eq!((node.occupied >> lane) & 1 == 1, len > 0);
    }
}
