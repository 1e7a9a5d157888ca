//! Pigeon Swap in words.

use std::collections::{BTreeMap, BTreeSet};

use super::view::{list, View};
use crate::problem::operation::Operation::{self, Move, Report, Swap};
use crate::tool::solver::Solver;

/// The pigeons of each nest that an operation has touched. Any other nest has its own pigeon.
#[derive(Default)]
pub struct NestView(BTreeMap<u32, BTreeSet<u32>>);

impl NestView {
    fn pigeons(&mut self, nest: u32) -> &mut BTreeSet<u32> {
        self.0.entry(nest).or_insert_with(|| [nest].into())
    }
}

impl View for NestView {
    fn apply(&mut self, operation: Operation, solver: &mut Solver) -> (String, Vec<u32>) {
        let mut nest_of =
            |pigeon: u32| solver.answer(Report { pigeon }).expect("a report has an answer");
        let told = match operation {
            Move { pigeon, nest } if nest_of(pigeon) == nest => {
                (format!("Pigeon {pigeon} is already in nest {nest}, and stays."), vec![])
            }
            Move { pigeon, nest } => {
                let old = nest_of(pigeon);
                self.pigeons(old).remove(&pigeon);
                self.pigeons(nest).insert(pigeon);
                (format!("Pigeon {pigeon} moves from nest {old} to nest {nest}."), vec![old, nest])
            }
            Swap { a, b } if a == b => (format!("Nest {a} swaps with itself."), vec![]),
            Swap { a, b } => {
                let from_a = std::mem::take(self.pigeons(a));
                let from_b = std::mem::replace(self.pigeons(b), from_a);
                *self.pigeons(a) = from_b;
                (format!("Nests {a} and {b} swap their pigeons."), vec![a, b])
            }
            Report { pigeon } => {
                (format!("Where is pigeon {pigeon}? Answer: {}", nest_of(pigeon)), vec![])
            }
            _ => unreachable!("{operation:?} belongs to Collection"),
        };
        solver.answer(operation);
        told
    }

    fn show(&self, nests: &[u32], _: &mut Solver) -> Vec<String> {
        let cell = |&nest: &u32| {
            let own = [nest].into();
            let pigeons: &BTreeSet<u32> = self.0.get(&nest).unwrap_or(&own);
            // A set has no index, so walk in from the nearer end.
            let pigeon = |index: usize| {
                let found = match pigeons.len() - 1 - index {
                    back if back < index => pigeons.iter().nth_back(back),
                    _ => pigeons.iter().nth(index),
                };
                *found.expect("the index is below the length")
            };
            format!("nest {nest} {}", list(pigeons.len(), pigeon))
        };
        nests.iter().map(cell).collect()
    }
}
