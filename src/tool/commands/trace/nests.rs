//! Pigeon Swap in words.

use std::collections::{BTreeMap, BTreeSet};

use super::{list, View};
use crate::cases::Operation;
use crate::tool::task::State;

/// The pigeons of each nest that an operation has touched. Any other nest has its own pigeon.
#[derive(Default)]
pub struct Nests(BTreeMap<u32, BTreeSet<u32>>);

impl Nests {
    fn pigeons(&mut self, nest: u32) -> &mut BTreeSet<u32> {
        self.0.entry(nest).or_insert_with(|| [nest].into())
    }
}

impl View for Nests {
    fn apply(&mut self, [kind, a, b]: Operation, state: &mut dyn State) -> (String, Vec<u32>) {
        let nest = state.answer(&[3, a]).expect("a report has an answer");
        state.answer(&[kind, a, b]);
        match kind {
            1 if nest == b => {
                (format!("Pigeon {a} is already in nest {b}, and stays."), Vec::new())
            }
            1 => {
                self.pigeons(nest).remove(&a);
                self.pigeons(b).insert(a);
                (format!("Pigeon {a} moves from nest {nest} to nest {b}."), vec![nest, b])
            }
            2 if a == b => (format!("Nest {a} swaps with itself."), Vec::new()),
            2 => {
                let from_a = std::mem::take(self.pigeons(a));
                let from_b = std::mem::replace(self.pigeons(b), from_a);
                *self.pigeons(a) = from_b;
                (format!("Nests {a} and {b} swap their pigeons."), vec![a, b])
            }
            _ => (format!("Where is pigeon {a}? Answer: {nest}"), Vec::new()),
        }
    }

    fn show(&self, nests: &[u32], _: &mut dyn State) -> Vec<String> {
        let cell = |&nest: &u32| {
            let own = [nest].into();
            let pigeons: &BTreeSet<u32> = self.0.get(&nest).unwrap_or(&own);
            // A set has no index, so walk in from the nearer end.
            let pigeon = |index: usize| match pigeons.len() - 1 - index {
                back if back < index => pigeons.iter().nth_back(back),
                _ => pigeons.iter().nth(index),
            };
            format!("nest {nest} {}", list(pigeons.len(), |index| *pigeon(index).unwrap_or(&0)))
        };
        nests.iter().map(cell).collect()
    }
}
