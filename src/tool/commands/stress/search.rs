//! Tries one input after another, until the program fails.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::evidence::Complaint;
use super::fault::Fault;
use super::judge::{Judge, Verdict};
use super::narrow::{Narrower, Ruling};
use super::origin::Origin;
use super::plan::{Planner, Stage};
use super::supervisor::{usage::Usage, Run};
use super::{Inputs, Options};
use crate::problem::Problem;
use crate::tool::failure::Failure;
use crate::tool::streams::{show_progress, tell};

/// Something that runs have shown, and the input that showed it.
pub struct Seen<T> {
    pub what: T,
    pub origin: Origin,
}

/// A search in progress.
pub struct Search<'a> {
    pub problem: Problem,
    pub options: &'a Options,
    pub judge: Judge<'a>,
    pub tally: Tally,
}

/// What the inputs so far have shown.
#[derive(Default)]
pub struct Tally {
    /// The time that the runs which passed have taken together, and the most that one has used.
    elapsed: Duration,
    usual: Usage,
    pub passed: u64,
    pub most_time: Option<Seen<Duration>>,
    pub most_memory: Option<Seen<u64>>,
    pub first_complaint: Option<Seen<Complaint>>,
    /// What each run used whose time-out was forgiven, or gave way to another fault.
    pub flukes: Vec<Seen<Usage>>,
}

impl Search<'_> {
    /// `None` if every input passes.
    pub fn run(&mut self) -> Result<Option<Diagnosis>, Failure> {
        let (rounds, seed) = match &self.options.inputs {
            &Inputs::Generated { rounds, seed } => (rounds, seed),
            Inputs::Own(origin) => return self.try_input(origin),
        };
        let mut planner = Planner::new(self.problem, seed);
        for stage in (0..rounds).flat_map(|_| planner.round()) {
            if let Some(diagnosis) = self.try_stage(stage)? {
                return Ok(Some(diagnosis));
            }
        }
        Ok(None)
    }

    fn try_stage(&mut self, stage: Stage) -> Result<Option<Diagnosis>, Failure> {
        let Stage { name, recipes, time } = stage;
        let start = self.tally.elapsed;
        for (done, &recipe) in recipes.iter().enumerate() {
            if self.tally.elapsed - start > time {
                let part = format!("{done} of its {} inputs", recipes.len());
                tell(&format!("The {name} stage was cut short, to save time, after {part}.\n"));
                break;
            }
            let passed = self.tally.passed;
            show_progress(&format!("{passed} passed, now {name} {}", recipe.shape.name));
            if let Some(diagnosis) = self.try_input(&Origin::Generated(recipe))? {
                return Ok(Some(diagnosis));
            }
        }
        Ok(None)
    }

    /// `None` if the input passes, or times out and is forgiven.
    fn try_input(&mut self, origin: &Origin) -> Result<Option<Diagnosis>, Failure> {
        let Self { judge, tally, .. } = self;
        let verdict = judge.run_with_overtime(&origin.load(self.problem)?)?;
        let finding = match verdict {
            Verdict::Failed(finding) => finding,
            Verdict::Passed(run) => {
                tally.accept(&run, origin);
                return Ok(None);
            }
        };
        let had_timed_out = finding.fault == Fault::TimeOut;
        let fluke = Seen { what: finding.run.used, origin: origin.clone() };
        let mut diagnosis = Diagnosis::new(finding, origin.clone(), self.options.prints_any_length);
        if let Ruling::Forgiven(run) =
            Narrower::new(*judge, tally.usual, &mut diagnosis).narrow()?
        {
            tally.flukes.push(fluke);
            tally.accept(&run, origin);
            return Ok(None);
        }
        if had_timed_out && !diagnosis.first.fault.is_runaway() {
            tally.flukes.push(fluke);
        }
        tally.note_complaint(&diagnosis.first.run, origin);
        Ok(Some(diagnosis))
    }
}

impl Tally {
    fn accept(&mut self, run: &Run, origin: &Origin) {
        self.passed += 1;
        self.elapsed += run.elapsed;
        self.usual.raise_to(&run.used);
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
