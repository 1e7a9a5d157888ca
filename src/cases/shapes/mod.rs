//! Seeded generators of legal input.

mod adverse;
mod collection;
mod crowds;
mod ordered;
mod pigeon_swap;
mod ragged;
pub mod script;
mod searched;

use self::script::Script;
use super::Case;
use crate::problem::Problem;

/// A family of inputs that stresses a solution in one way.
pub struct Shape {
    /// What `--shape` calls it.
    pub name: &'static str,
    /// One line for the help.
    pub about: &'static str,
    /// Whether it is slow only for the tuned solutions. For other programs it is much like another
    /// shape, so `--stress` leaves it out at full size.
    pub is_specialised: bool,
    /// Adds at least one operation. It is called until the input is long enough.
    extend: fn(&mut Script),
}

const fn shape(name: &'static str, about: &'static str, extend: fn(&mut Script)) -> Shape {
    Shape { name, about, is_specialised: false, extend }
}

const fn specialised(name: &'static str, about: &'static str, extend: fn(&mut Script)) -> Shape {
    Shape { is_specialised: true, ..shape(name, about, extend) }
}

impl Shape {
    /// A problem's shapes. The first is `random`.
    pub fn all(problem: Problem) -> &'static [Self] {
        match problem {
            Problem::PigeonSwap => pigeon_swap::SHAPES,
            Problem::Collection(_) => collection::SHAPES,
        }
    }

    /// An input for the shape's own problem. It has at least one query, and the same arguments
    /// always give the same input. The size and the count must be at least the statement's least.
    pub fn generate(&self, problem: Problem, size: u32, count: u32, seed: u64) -> Case {
        let mut script = Script::new(problem, size, count, seed);
        // With so few pigeons or records, most shapes have no room to differ from the first.
        let extend = if size < 3 { Self::all(problem)[0].extend } else { self.extend };
        while script.left > 0 {
            extend(&mut script);
        }
        Case { problem, size, operations: script.finish() }
    }
}
