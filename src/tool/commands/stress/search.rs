//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::judge::{Finding, Judge, Verdict};
use super::plan::{Planner, Stage};
use super::supervisor::usage::Usage;
use crate::tool::streams::{show_progress, tell};
use crate::tool::{commands::generate::Recipe, failure::Failure, memory};

/// The first input on which the program failed, and the command that prints it.
pub struct Caught {
    pub finding: Finding,
    pub recipe: Recipe,
}

/// The greatest figure so far, and the input that gave it.
pub struct Record<T> {
    pub figure: T,
    pub recipe: Recipe,
}

/// What the inputs that passed have shown.
#[derive(Default)]
pub struct Search {
    pub passed: u64,
    /// The longest that a run took, busy or idle.
    pub longest: Duration,
    pub most_time: Option<Record<Duration>>,
    pub most_memory: Option<Record<u64>>,
}

impl Search {
    pub fn run(
        &mut self,
        judge: Judge<'_>,
        mut planner: Planner,
        rounds: u32,
    ) -> Result<Option<Caught>, Failure> {
        for stage in (0..rounds).flat_map(|_| planner.round()) {
            if let Some(caught) = self.run_stage(judge, stage)? {
                return Ok(Some(caught));
            }
        }
        Ok(None)
    }

    fn run_stage(&mut self, judge: Judge<'_>, stage: Stage) -> Result<Option<Caught>, Failure> {
        let Stage { name, recipes, time } = stage;
        let mut spent = Duration::ZERO;
        for (done, &recipe) in recipes.iter().enumerate() {
            if spent > time {
                let part = format!("{done} of its {} inputs", recipes.len());
                tell(&format!("The {name} stage was cut short, to save time, after {part}.\n"));
                break;
            }
            show_progress(&format!("{} passed, now {name} {}", self.passed, recipe.shape.name));
            memory::require(memory::stress(recipe.problem, recipe.size, recipe.operations))?;
            match judge.run(&recipe.generate())? {
                Verdict::Failed(finding) => return Ok(Some(Caught { finding, recipe })),
                Verdict::Passed(run) => {
                    spent += run.elapsed;
                    self.count_pass(&run.used, recipe);
                }
            }
        }
        Ok(None)
    }

    fn count_pass(&mut self, used: &Usage, recipe: Recipe) {
        self.passed += 1;
        self.longest = self.longest.max(used.time + used.idle_time);
        keep_greater(&mut self.most_time, Record { figure: used.time, recipe });
        keep_greater(&mut self.most_memory, Record { figure: used.memory, recipe });
    }
}

fn keep_greater<T: Ord>(record: &mut Option<Record<T>>, new: Record<T>) {
    match record {
        Some(old) if old.figure >= new.figure => {}
        _ => *record = Some(new),
    }
}
