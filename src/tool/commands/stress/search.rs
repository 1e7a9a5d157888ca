//! Tries one input after another, until the program fails.

use std::time::Instant;

use super::judge::{Finding, Judge};
use super::plan::Stage;
use super::supervisor::usage::MB;
use crate::tool::streams::{show_progress, tell};
use crate::tool::{commands::generate::Recipe, failure::Failure, memory};

/// What the inputs that passed have shown.
#[derive(Default)]
pub struct Search {
    passed: u64,
    /// The most seconds that a run took, busy or idle.
    pub longest: f64,
    /// The most CPU time and the most memory, each with the command that prints its input.
    slowest: (f64, String),
    largest: (f64, String),
}

impl Search {
    /// The stage's first input on which the program fails.
    pub fn run(
        &mut self,
        judge: Judge<'_>,
        stage: Stage,
    ) -> Result<Option<(Recipe, Finding)>, Failure> {
        let (start, name, planned) = (Instant::now(), stage.name, stage.recipes.len());
        for (done, recipe) in stage.recipes.into_iter().enumerate() {
            if start.elapsed() > stage.time {
                tell(&format!("The {name} stage was cut short, to save time, after {done} of its {planned} inputs.\n"));
                break;
            }
            show_progress(&format!("{} passed, now {name} {}", self.passed, recipe.shape.name));
            memory::require(memory::stress(recipe.problem, recipe.size, recipe.operations))?;
            let case = recipe.generate();
            let used = match judge.run(&case)? {
                (Some(fault), run) => return Ok(Some((recipe, Finding { case, fault, run }))),
                (None, run) => run.used,
            };
            self.passed += 1;
            self.longest = self.longest.max(used.time + used.idle_time);
            for (most, figure) in [(&mut self.slowest, used.time), (&mut self.largest, used.memory)]
            {
                if figure > most.0 {
                    *most = (figure, recipe.to_string());
                }
            }
        }
        Ok(None)
    }

    pub fn summary(&self) -> String {
        let Self { passed, slowest: (time, slowest), largest: (memory, largest), .. } = self;
        let text =
            format!("all {passed} inputs passed. The slowest took {time:.2} s:\n  {slowest}\n");
        let peak = format!("The peak memory was {:.0} MB:\n  {largest}\n", memory / MB);
        text + if *memory > 0.0 { &peak } else { "" }
    }
}
