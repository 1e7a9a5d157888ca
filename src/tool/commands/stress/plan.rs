//! Which inputs to try, from the smallest to the largest.

use std::time::Duration;

use fastrand::Rng;

use crate::cases::{Recipe, Shape};
use crate::problem::{MergeRule, Problem};

const TINY_INPUTS: u32 = 1000;
/// Each shape has at least this many medium inputs.
const MEDIUM_TURNS: usize = 4;
/// Deep enough to overflow Python's stack, and small enough for a slow program to finish.
const LARGE_SIZE: u32 = 4000;

pub struct Stage {
    pub name: &'static str,
    pub recipes: Vec<Recipe>,
    /// After this long the rest are skipped, for a program that is slow to start.
    pub time: Duration,
}

/// Draws new inputs at every call.
pub struct Planner {
    problem: Problem,
    rng: Rng,
}

impl Planner {
    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, rng: Rng::with_seed(seed) }
    }

    pub fn round(&mut self) -> [Stage; 4] {
        let mut tiny = vec![self.shortest(*self.problem.facts().sizes.start())];
        tiny.extend((0..TINY_INPUTS - 1).map(|index| self.tiny(index)));
        let medium = self.medium();
        let large = self.extremes(LARGE_SIZE, 3 * LARGE_SIZE);
        [
            Stage { name: "tiny", recipes: tiny, time: Duration::from_secs(6) },
            Stage { name: "medium", recipes: medium, time: Duration::from_secs(4) },
            Stage { name: "large", recipes: large, time: Duration::MAX },
            Stage { name: "full-size", recipes: self.full_size(), time: Duration::MAX },
        ]
    }

    /// An input with as few operations as the statement allows.
    pub fn shortest(&mut self, size: u32) -> Recipe {
        self.recipe(self.random_shape(), size, *self.problem.facts().counts.start())
    }

    /// Mostly `random`. The sizes from the least to 8 take turns, and later inputs may be longer.
    pub fn tiny(&mut self, index: u32) -> Recipe {
        let facts = self.problem.facts();
        let shapes = Shape::all(self.problem);
        let shape = match self.rng.u8(..4) {
            0 => &shapes[self.rng.u32(..shapes.len() as u32) as usize],
            _ => self.random_shape(),
        };
        let size = facts.sizes.start() + index % (9 - facts.sizes.start());
        let operations = self.rng.u32(*facts.counts.start()..=(6 + index).min(60));
        self.recipe(shape, size, operations)
    }

    /// The shapes take turns. Both problems get as many inputs as the one with more shapes needs.
    fn medium(&mut self) -> Vec<Recipe> {
        let problems = [Problem::PigeonSwap, Problem::Collection(MergeRule::Sorted)];
        let [pigeon_swap, collection] = problems.map(|problem| Shape::all(problem).len());
        let mut recipes: Vec<Recipe> = Vec::new();
        let shapes = Shape::all(self.problem).iter().cycle();
        for (shape, size) in shapes.zip(medium_sizes(pigeon_swap.max(collection))) {
            let operations = self.rng.u32(size..5 * size);
            recipes.push(self.recipe(shape, size, operations));
        }
        recipes
    }

    fn full_size(&mut self) -> Vec<Recipe> {
        let (size, count) = self.problem.largest();
        let random = self.random_shape();
        // A fault that needs only one of the two limits shrinks faster from an input that has only it.
        let mut recipes = vec![self.recipe(random, size, 100), self.recipe(random, 10, count)];
        recipes.extend(self.extremes(size, count));
        recipes
    }

    /// One input of each shape, but for those that are aimed at the tuned solutions.
    fn extremes(&mut self, size: u32, operations: u32) -> Vec<Recipe> {
        let shapes = Shape::all(self.problem).iter().filter(|shape| !shape.is_specialised);
        shapes.map(|shape| self.recipe(shape, size, operations)).collect()
    }

    fn random_shape(&self) -> &'static Shape {
        &Shape::all(self.problem)[0]
    }

    fn recipe(&mut self, shape: &'static Shape, size: u32, operations: u32) -> Recipe {
        Recipe { problem: self.problem, shape, size, operations, seed: self.rng.u32(..).into() }
    }
}

/// A size for each turn of so many shapes. They grow along a cubic curve from 10 to a few thousand,
/// so that every shape's first turn is below 60, and its last is over 1,200.
pub fn medium_sizes(shapes: usize) -> impl Iterator<Item = u32> {
    let count = (MEDIUM_TURNS * shapes) as u64;
    (0..count).map(move |index| 10 + (3100 * index.pow(3) / count.pow(3)) as u32)
}
