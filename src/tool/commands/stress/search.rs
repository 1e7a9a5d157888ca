//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::evidence::Complaint;
use super::judge::{Finding, Judge, Verdict};
use super::narrow::{Clock, Narrowed, Narrower, Usual};
use super::origin::{Loaded, Origin};
use super::plan::{Planner, Stage};
use super::supervisor::Run;
use crate::problem::Problem;
use crate::tool::failure::Failure;
use crate::tool::streams::{show_progress, tell};

/// Something that runs have shown, and the input that showed it.
pub struct Seen<T> {
    pub what: T,
    pub origin: Origin,
}

/// A search in progress, with what the inputs that passed have shown.
pub struct Search<'a> {
    problem: Problem,
    judge: Judge<'a>,
    clock: Clock<'a>,
    /// The time that the runs which passed have taken together.
    elapsed: Duration,
    usual: Usual,
    pub passed: u64,
    pub most_time: Option<Seen<Duration>>,
    pub most_memory: Option<Seen<u64>>,
    pub first_complaint: Option<Seen<Complaint>>,
    /// The inputs with a time-out that later runs did not bear out.
    pub flukes: Vec<Origin>,
    /// What had to be cleaned out of the latest input.
    pub untidiness: Vec<&'static str>,
}

impl<'a> Search<'a> {
    pub fn new(problem: Problem, judge: Judge<'a>, clock: Clock<'a>) -> Self {
        Self {
            problem,
            judge,
            clock,
            elapsed: Duration::ZERO,
            usual: Usual::default(),
            passed: 0,
            most_time: None,
            most_memory: None,
            first_complaint: None,
            flukes: Vec::new(),
            untidiness: Vec::new(),
        }
    }

    pub fn try_rounds(
        &mut self,
        mut planner: Planner,
        rounds: u32,
    ) -> Result<Option<Diagnosis>, Failure> {
        for stage in (0..rounds).flat_map(|_| planner.round()) {
            if let Some(diagnosis) = self.try_stage(stage)? {
                return Ok(Some(diagnosis));
            }
        }
        Ok(None)
    }

    fn try_stage(&mut self, stage: Stage) -> Result<Option<Diagnosis>, Failure> {
        let Stage { name, recipes, time } = stage;
        let start = self.elapsed;
        for (done, &recipe) in recipes.iter().enumerate() {
            if self.elapsed - start > time {
                let part = format!("{done} of its {} inputs", recipes.len());
                tell(&format!("The {name} stage was cut short, to save time, after {part}.\n"));
                break;
            }
            show_progress(&format!("{} passed, now {name} {}", self.passed, recipe.shape.name));
            if let Some(diagnosis) = self.try_input(&Origin::Generated(recipe))? {
                return Ok(Some(diagnosis));
            }
        }
        Ok(None)
    }

    pub fn try_input(&mut self, origin: &Origin) -> Result<Option<Diagnosis>, Failure> {
        let Loaded { case, untidiness } = origin.load(self.problem)?;
        self.untidiness = untidiness;
        let verdict = self.judge.run(&case)?;
        // A finding has its own copy, and shrinking needs the memory.
        drop(case);
        let had_timed_out = verdict.is_time_out();
        let narrowed = match verdict {
            Verdict::Passed(run) => Narrowed::Cleared(run),
            Verdict::Failed(finding) => self.narrow(finding, origin)?,
        };
        let (run, is_runaway) = match &narrowed {
            Narrowed::Cleared(run) => (run, false),
            Narrowed::Stands(diagnosis) => {
                (&diagnosis.first.run, diagnosis.first.fault.is_runaway())
            }
        };
        if had_timed_out && !is_runaway {
            self.flukes.push(origin.clone());
        }
        if self.first_complaint.is_none() {
            self.first_complaint =
                Complaint::first_in(&run.errors).map(|what| Seen { what, origin: origin.clone() });
        }
        match narrowed {
            Narrowed::Stands(diagnosis) => Ok(Some(*diagnosis)),
            Narrowed::Cleared(run) => {
                self.count_pass(&run);
                keep_greater(&mut self.most_time, run.used.time, origin);
                keep_greater(&mut self.most_memory, run.used.memory, origin);
                Ok(None)
            }
        }
    }

    /// If the program runs away on the user's input, narrowing that down needs to know what is
    /// usual for it. An input of the same size with next to no operations shows that.
    fn narrow(&mut self, finding: Finding, origin: &Origin) -> Result<Narrowed, Failure> {
        if finding.fault.is_runaway() && !origin.is_generated() {
            let recipe = Planner::new(self.problem, 0).shortest(finding.case.size);
            if let Verdict::Passed(run) = self.judge.run(&recipe.generate())? {
                self.count_pass(&run);
            }
        }
        let diagnosis = Diagnosis::new(finding, origin.clone(), self.passed, self.judge.limits);
        Narrower::new(self.judge, self.clock, self.usual, diagnosis).narrow()
    }

    fn count_pass(&mut self, run: &Run) {
        self.passed += 1;
        self.elapsed += run.elapsed;
        self.usual.time = self.usual.time.max(run.used.time + run.used.idle_time);
        self.usual.memory = self.usual.memory.max(run.used.memory);
    }
}

fn keep_greater<T: Ord>(greatest: &mut Option<Seen<T>>, what: T, origin: &Origin) {
    if greatest.as_ref().map_or(true, |greatest| what > greatest.what) {
        *greatest = Some(Seen { what, origin: origin.clone() });
    }
}
