//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::evidence::Complaint;
use super::judge::{Fault, Finding, Judge, Verdict};
use super::narrow::{Narrower, Past, Ruling};
use super::origin::Origin;
use super::plan::{Planner, Stage};
use super::supervisor::{usage::Usage, Run};
use super::Options;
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
    options: &'a Options,
    pub judge: Judge<'a>,
    /// The time that the runs which passed have taken together.
    elapsed: Duration,
    past: Past,
    pub passed: u64,
    pub most_time: Option<Seen<Duration>>,
    pub most_memory: Option<Seen<u64>>,
    pub first_complaint: Option<Seen<Complaint>>,
    /// What each run used whose time-out was forgiven, or gave way to another fault.
    pub flukes: Vec<Seen<Usage>>,
}

impl<'a> Search<'a> {
    pub fn new(problem: Problem, options: &'a Options, judge: Judge<'a>) -> Self {
        Self {
            problem,
            options,
            judge,
            elapsed: Duration::ZERO,
            past: Past::default(),
            passed: 0,
            most_time: None,
            most_memory: None,
            first_complaint: None,
            flukes: Vec::new(),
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
        let verdict = self.judge.run_with_overtime(&origin.load(self.problem)?)?;
        match verdict {
            Verdict::Passed(run) => self.accept(&run, origin),
            Verdict::Failed(finding) => return self.narrow(finding, origin),
        }
        Ok(None)
    }

    /// `None` if the fault was a time-out, and is forgiven.
    fn narrow(&mut self, finding: Finding, origin: &Origin) -> Result<Option<Diagnosis>, Failure> {
        let had_timed_out = finding.fault == Fault::TimeOut;
        let fluke = Seen { what: finding.run.used, origin: origin.clone() };
        let mut diagnosis = Diagnosis::new(finding, origin.clone(), self.options.prints_any_length);
        let ruling = Narrower::new(self.judge, self.past, &mut diagnosis).narrow()?;
        if let Ruling::Forgiven(run) = ruling {
            self.flukes.push(fluke);
            self.accept(&run, origin);
            return Ok(None);
        }
        if had_timed_out && !diagnosis.first.fault.is_runaway() {
            self.flukes.push(fluke);
        }
        self.note_complaint(&diagnosis.first.run, origin);
        Ok(Some(diagnosis))
    }

    fn accept(&mut self, run: &Run, origin: &Origin) {
        self.passed += 1;
        self.elapsed += run.elapsed;
        self.past.include(run);
        self.note_complaint(run, origin);
        keep_greater(&mut self.most_time, run.used.time, origin);
        keep_greater(&mut self.most_memory, run.used.memory, origin);
    }

    fn note_complaint(&mut self, run: &Run, origin: &Origin) {
        if self.first_complaint.is_none() {
            self.first_complaint =
                Complaint::first_in(&run.errors).map(|what| Seen { what, origin: origin.clone() });
        }
    }
}

fn keep_greater<T: Ord>(greatest: &mut Option<Seen<T>>, what: T, origin: &Origin) {
    if greatest.as_ref().map_or(true, |greatest| what > greatest.what) {
        *greatest = Some(Seen { what, origin: origin.clone() });
    }
}
