//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::evidence::Complaint;
use super::judge::{Finding, Judge, Verdict};
use super::narrow::Usual;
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

/// Time-outs that did not happen again when the input was run again.
pub struct Flukes {
    pub count: u64,
    pub first: Origin,
    /// Whether the first came before any input had passed.
    pub began_at_once: bool,
}

/// What a sanitizer said, and the input that drew it.
pub struct Complained {
    pub complaint: Complaint,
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
    longest: Duration,
    pub most_time: Option<Record<Duration>>,
    pub most_memory: Option<Record<u64>>,
    pub flukes: Option<Flukes>,
    pub first_complaint: Option<Complained>,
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
            flukes: None,
            first_complaint: None,
        }
    }

    /// The most that a run has needed to pass.
    pub fn usual(&self) -> Usual {
        Usual {
            time: self.longest,
            memory: self.most_memory.as_ref().map_or(0, |most| most.figure),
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

    /// If the program runs away on the user's input, narrowing that down needs to know what is
    /// usual for it. An input of the same size with next to no operations shows that.
    pub fn try_own(&mut self, origin: &Origin) -> Result<Option<Caught>, Failure> {
        let Some(caught) = self.try_input(origin.clone())? else { return Ok(None) };
        if caught.finding.fault.is_runaway() {
            let recipe = Planner::new(self.problem, 0).shortest(caught.finding.case.size);
            if let Verdict::Passed(run) = self.judge.run(&recipe.generate())? {
                self.count_pass(&run, Origin::Generated(recipe));
            }
        }
        Ok(Some(caught))
    }

    fn try_input(&mut self, origin: Origin) -> Result<Option<Caught>, Failure> {
        let case = origin.load(self.problem)?;
        let mut verdict = self.judge.run(&case)?;
        // A time-out may be the work of a compiler or of a busy machine, so it must repeat.
        if verdict.is_time_out() {
            show_progress("a time-out: running the input again");
            verdict = self.judge.run(&case)?;
            if !verdict.is_time_out() {
                self.count_fluke(&origin);
            }
        }
        if self.first_complaint.is_none() {
            let complaint = Complaint::first_in(&verdict.run().errors);
            self.first_complaint =
                complaint.map(|complaint| Complained { complaint, origin: origin.clone() });
        }
        match verdict {
            Verdict::Failed(finding) => Ok(Some(Caught { finding, origin })),
            Verdict::Passed(run) => {
                self.count_pass(&run, origin);
                Ok(None)
            }
        }
    }

    fn count_fluke(&mut self, origin: &Origin) {
        let first = Flukes { count: 0, first: origin.clone(), began_at_once: self.passed == 0 };
        self.flukes.get_or_insert(first).count += 1;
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
