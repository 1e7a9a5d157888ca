//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::judge::{Finding, Judge, Verdict};
use super::origin::Origin;
use super::plan::{Planner, Stage};
use super::supervisor::Run;
use crate::problem::Problem;
use crate::tool::failure::Failure;
use crate::tool::streams::{show_progress, tell};

/// The first input on which the program failed.
pub struct Caught {
    pub finding: Finding,
    pub origin: Origin,
}

/// The greatest figure so far, and the input that gave it.
pub struct Record<T> {
    pub figure: T,
    pub origin: Origin,
}

/// A search in progress, with what the inputs that passed have shown.
pub struct Search<'a> {
    problem: Problem,
    judge: Judge<'a>,
    /// The time that the runs which passed have taken together.
    elapsed: Duration,
    pub passed: u64,
    /// The longest that a run took, busy or idle.
    pub longest: Duration,
    pub most_time: Option<Record<Duration>>,
    pub most_memory: Option<Record<u64>>,
}

impl<'a> Search<'a> {
    pub fn new(problem: Problem, judge: Judge<'a>) -> Self {
        Self {
            problem,
            judge,
            elapsed: Duration::ZERO,
            passed: 0,
            longest: Duration::ZERO,
            most_time: None,
            most_memory: None,
        }
    }

    pub fn try_rounds(
        &mut self,
        mut planner: Planner,
        rounds: u32,
    ) -> Result<Option<Caught>, Failure> {
        for stage in (0..rounds).flat_map(|_| planner.round()) {
            if let Some(caught) = self.try_stage(stage)? {
                return Ok(Some(caught));
            }
        }
        Ok(None)
    }

    fn try_stage(&mut self, stage: Stage) -> Result<Option<Caught>, Failure> {
        let Stage { name, recipes, time } = stage;
        let start = self.elapsed;
        for (done, &recipe) in recipes.iter().enumerate() {
            if self.elapsed - start > time {
                let part = format!("{done} of its {} inputs", recipes.len());
                tell(&format!("The {name} stage was cut short, to save time, after {part}.\n"));
                break;
            }
            show_progress(&format!("{} passed, now {name} {}", self.passed, recipe.shape.name));
            if let Some(caught) = self.try_input(Origin::Generated(recipe))? {
                return Ok(Some(caught));
            }
        }
        Ok(None)
    }

    pub fn try_own(&mut self, origin: &Origin) -> Result<Option<Caught>, Failure> {
        self.try_input(origin.clone())
    }

    fn try_input(&mut self, origin: Origin) -> Result<Option<Caught>, Failure> {
        let case = origin.load(self.problem)?;
        match self.judge.run(&case)? {
            Verdict::Failed(finding) => Ok(Some(Caught { finding, origin })),
            Verdict::Passed(run) => {
                self.count_pass(&run, origin);
                Ok(None)
            }
        }
    }

    fn count_pass(&mut self, run: &Run, origin: Origin) {
        let used = run.used;
        self.passed += 1;
        self.elapsed += run.elapsed;
        self.longest = self.longest.max(used.time + used.idle_time);
        keep_greater(&mut self.most_time, Record { figure: used.time, origin: origin.clone() });
        keep_greater(&mut self.most_memory, Record { figure: used.memory, origin });
    }
}

fn keep_greater<T: Ord>(record: &mut Option<Record<T>>, new: Record<T>) {
    match record {
        Some(old) if old.figure >= new.figure => {}
        _ => *record = Some(new),
    }
}
