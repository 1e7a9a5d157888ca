//! The steps that work on whole sorted slices, on both processor paths.

use fastrand::Rng;

use super::cpus;
use crate::tuned::sorted::arena::Arena;
use crate::tuned::sorted::set::{Set, MAX_SLICE};

/// Slices of every total length, dealt to two sides in stretches short and long.
#[test]
fn both_paths_merge_slices_of_every_length() {
    let mut rng = Rng::with_seed(1);
    for len in 2..=MAX_SLICE {
        for (cpu, stretch) in cpus().into_iter().flat_map(|cpu| [1, 5, 40, 900].map(|n| (cpu, n))) {
            let mut arena = Arena::new(len, len as usize);
            let mut sides = [vec![0], vec![]];
            let mut side = 0;
            for record in 1..len {
                side ^= usize::from(rng.u32(..=stretch) == 0);
                sides[if sides[1].is_empty() && record == len - 1 { 1 } else { side }].push(record);
            }
            rng.shuffle(&mut sides);
            let [a, b] = sides.map(|records| {
                let len = records.len() as u32;
                let set = Set { place: arena.allocate(len), len };
                arena.records[set.cells()].copy_from_slice(&records);
                set
            });
            let place = arena.merge(a, b, cpu);
            assert_eq!(arena.records[Set { place, len }.cells()], (0..len).collect::<Vec<u32>>());
        }
    }
}
