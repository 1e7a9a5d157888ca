use std::collections::HashMap;

use fastrand::Rng;

use crate::tuned::cpu::Cpu;
use crate::tuned::pigeon_swap::nests::{Column, Nests, Row};
use crate::tuned::pigeon_swap::PigeonSwap;
use crate::tuned::solve::Solution;

/// Works on a few pigeons and nests, among them the first and the last.
fn stress<R: Row>(size: usize) {
    let mut rng = Rng::with_seed(size as u64);
    let mut few: Vec<usize> = (0..30).map(|_| rng.usize(..size)).collect();
    few.extend([0, size - 1]);
    let mut rows = vec![R::default(); size];
    let mut naive: HashMap<usize, usize> = few.iter().map(|&pigeon| (pigeon, pigeon)).collect();
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| *rng.choice(&few).unwrap());
        if rng.bool() {
            Nests(&mut rows).move_pigeon(a, b);
            naive.insert(a, b);
        } else {
            Nests(&mut rows).swap(a, b);
            for nest in naive.values_mut().filter(|nest| [a, b].contains(nest)) {
                *nest = a + b - *nest;
            }
        }
        for (&k, &nest) in &naive {
            assert_eq!(Nests(&mut rows).nest_of(k), nest);
            let place = rows[k].get(Column::PlaceOfLabel) ^ k;
            assert_eq!(rows[place].get(Column::LabelOfPlace) ^ place, k, "the tables are inverses");
        }
    }
}

#[test]
fn both_kinds_of_row_match_a_naive_map() {
    for size in [1, 2, 7, 1000, 1 << 21] {
        stress::<u64>(size);
        stress::<[u32; 3]>(size + 1);
    }
}

#[test]
fn the_last_nest_works_on_each_side_of_every_size_boundary() {
    for size in [65_535, 65_536, 1 << 21, (1 << 21) + 1, 10_000_000] {
        let numbers = [2, 1, size, 1, 2, 1, 3, 1, 3, 2, 3, size];
        let mut answers = [0; 3];
        let progress = PigeonSwap::new(size, 5, Cpu::detect()).apply(&numbers, 5, &mut answers);
        assert_eq!((progress.operations, answers), (5, [size, 1, 1]));
    }
}
