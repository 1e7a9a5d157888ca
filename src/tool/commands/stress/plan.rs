//! Which inputs to try, from the smallest to the largest.

use std::time::Duration;

use fastrand::Rng;

use crate::cases::Shape;
use crate::problem::Problem;
use crate::tool::commands::generate::Recipe;

pub struct Stage {
    pub name: &'static str,
    pub recipes: Vec<Recipe>,
    /// After this long the rest are skipped, for a program that is slow to start.
    pub time: Duration,
}

/// One round. Each call draws new inputs.
pub fn round(problem: Problem, rng: &mut Rng) -> [Stage; 3] {
    let (shapes, (size, count)) = (Shape::all(problem), problem.largest());
    let (least, fewest) = (*problem.facts().sizes.start(), *problem.facts().counts.start());
    let smallest = recipe(problem, &shapes[0], least, fewest, rng);
    let tiny =
        [smallest].into_iter().chain((0..999).map(|index| tiny(problem, index, rng))).collect();

    // Sizes grow from 10 to a few thousand.
    let medium = (0..200_u32).map(|index| {
        let size = 10 + index.pow(3) / 2000;
        recipe(problem, &shapes[index as usize % shapes.len()], size, rng.u32(size..5 * size), rng)
    });
    let medium = medium.collect();

    // A fault that needs only one of the two limits shrinks faster from an input that has only it.
    let lopsided = [(&shapes[0], size, 100), (&shapes[0], 10, count)];
    let full = lopsided.into_iter().chain(shapes.iter().map(|shape| (shape, size, count)));
    let full = full.map(|(shape, size, count)| recipe(problem, shape, size, count, rng)).collect();
    [
        Stage { name: "tiny", recipes: tiny, time: Duration::from_secs(6) },
        Stage { name: "medium", recipes: medium, time: Duration::from_secs(4) },
        Stage { name: "full-size", recipes: full, time: Duration::MAX },
    ]
}

/// Mostly `random`. The sizes from the least to 8 take turns, and later inputs may be longer.
pub fn tiny(problem: Problem, index: u32, rng: &mut Rng) -> Recipe {
    let (shapes, facts) = (Shape::all(problem), problem.facts());
    let shape = if rng.u8(..4) == 0 { rng.u32(..shapes.len() as u32) } else { 0 };
    let size = facts.sizes.start() + index % (9 - facts.sizes.start());
    let operations = rng.u32(*facts.counts.start()..=(6 + index).min(60));
    recipe(problem, &shapes[shape as usize], size, operations, rng)
}

fn recipe(
    problem: Problem,
    shape: &'static Shape,
    size: u32,
    operations: u32,
    rng: &mut Rng,
) -> Recipe {
    Recipe { problem, shape, size, operations, seed: rng.u32(..).into() }
}
