//! The steps that work on whole sorted slices, on both processor paths.

use fastrand::Rng;

use super::cpus;
use crate::tuned::cpu::Cpu;
use crate::tuned::sorted::arena::Arena;
use crate::tuned::sorted::node::{Node, COUNTED};
use crate::tuned::sorted::set::{Place, Set, Span, MAX_SLICE};

/// The sides hold the records from 0 on. Returns whether anything was written past their union.
fn merge_and_check(sides: [Vec<u32>; 2], cpu: Cpu) -> bool {
    let len = (sides[0].len() + sides[1].len()) as u32;
    let mut arena = Arena::new(len, len as usize);
    let [a, b] = sides.map(|records| {
        let len = records.len() as u32;
        let set = Set { place: arena.allocate(len), len };
        arena.records[set.cells()].copy_from_slice(&records);
        set
    });
    let place = arena.merge(a, b, cpu);
    assert_eq!(arena.records[Set { place, len }.cells()], (0..len).collect::<Vec<u32>>());
    arena.records[arena.next_place().index()] != 0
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
