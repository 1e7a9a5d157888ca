//! `--stress`: finds a small input on which the user's own program fails.

mod group;
mod judge;
mod plan;
mod program;
mod report;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;

use self::judge::{answers, judge, Fault};
use self::program::Program;
use super::generate::Recipe;
use crate::cases::{shrink::shrink, Case};
use crate::problem::{MergeRule, Problem};
use crate::tool::failure::{Failure, Outcome};
use crate::tool::{memory, streams::tell};

const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// An input that keeps more operations than this is not printed.
const LONGEST: usize = 300;

pub struct Options {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    pub rounds: u32,
    pub seed: u64,
}

pub fn run(problem: Problem, options: &Options, mut output: impl Write) -> Outcome {
    let program = Program::new(&options.command, options.time_limit).map_err(Failure::Start)?;
    let tester = Tester { problem, program };
    let found = tester.search(options);
    show_progress("");
    let Some((recipe, case, fault)) = found? else { return Ok(None) };

    let hint = if tester.follows_other_rule(&fault)? { report::other_rule(problem) } else { "" };
    let shrunk = tester.shrink(&case, &fault);
    show_progress("");
    let binary = problem.facts().binary;
    if matches!(fault, Fault::TimeOut { .. })
        || (shrunk.is_none() && case.operations.len() > LONGEST)
    {
        let fault = report::fault(&fault, &case);
        tell(&format!("{binary}: {fault}{hint}This prints the input:\n  {recipe}\n"));
        return Err(Failure::Reported);
    }
    let (case, fault) = shrunk.unwrap_or((case, fault));
    let written = output.write_all(case.to_string().as_bytes());
    let trace = report::trace(problem, &case, &fault);
    tell(&format!("{binary}: {}{hint}{trace}", report::fault(&fault, &case)));
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Err(Failure::Reported),
    }
}

struct Tester<'a> {
    problem: Problem,
    program: Program<'a>,
}

impl Tester<'_> {
    /// The first input on which the program fails. If there is none, says so.
    fn search(&self, options: &Options) -> Result<Option<(Recipe, Case, Fault)>, Failure> {
        let mut rng = Rng::with_seed(options.seed);
        let (mut passed, mut slowest) = (0_u64, (Duration::ZERO, String::new()));
        for round in 1..=options.rounds {
            for stage in plan::round(self.problem, &mut rng) {
                let start = Instant::now();
                for recipe in stage.recipes.into_iter().take_while(|_| start.elapsed() < stage.time)
                {
                    let (stage, shape) = (stage.name, recipe.shape.name);
                    show_progress(&format!("round {round}: {passed} passed, now {stage} {shape}"));
                    let (size, count) = (recipe.size, recipe.operations);
                    let solver = memory::tuned(self.problem, size, count as usize);
                    memory::require(memory::case(size, count) + solver)?;
                    let case = recipe.generate();
                    match judge(&self.program, self.problem, &case)? {
                        (Some(fault), _) => return Ok(Some((recipe, case, fault))),
                        (None, time) => slowest = slowest.max((time, recipe.to_string())),
                    }
                    passed += 1;
                }
            }
        }
        show_progress("");
        let (binary, (time, recipe)) = (self.problem.facts().binary, slowest);
        let seconds = time.as_secs_f64();
        tell(&format!(
            "{binary}: all {passed} inputs passed. The slowest took {seconds:.2} s:\n  {recipe}\n"
        ));
        Ok(None)
    }

    /// A simpler case with a fault of the same kind, if one is found that is short enough to print.
    fn shrink(&self, case: &Case, fault: &Fault) -> Option<(Case, Fault)> {
        let (start, mut latest) = (Instant::now(), None::<Fault>);
        let mut fails = |case: &Case| {
            show_progress(&format!("shrinking: trying {} operations", case.operations.len()));
            let found = judge(&self.program, self.problem, case).ok()?.0;
            let found = found.filter(|found| found.is_like(fault));
            let fails = found.is_some();
            latest = found.or(latest.take());
            Some(fails)
        };
        let mut first = case.clone();
        match *fault {
            Fault::TimeOut { .. } => return None,
            // What follows a wrong answer is rarely needed.
            Fault::WrongAnswer { operation, .. } => first.operations.truncate(operation + 1),
            _ => {}
        }
        let first = if first.is_legal() && fails(&first)? { first } else { case.clone() };
        let shrunk =
            shrink(first, |case| (start.elapsed() < SHRINKING_TIME).then(|| fails(case))?);
        (shrunk.operations.len() <= LONGEST).then_some((shrunk, latest?))
    }

    /// Whether the program sides with the other merge rule on most inputs that tell the rules
    /// apart. One input would not do, since any slip may give the other rule's answer by chance.
    fn follows_other_rule(&self, fault: &Fault) -> Result<bool, Failure> {
        const VOTES_TO_WIN: usize = 5;
        let other = match (self.problem, fault) {
            (Problem::Collection(MergeRule::Sorted), Fault::WrongAnswer { .. }) => {
                Problem::Collection(MergeRule::Appended)
            }
            (Problem::Collection(MergeRule::Appended), Fault::WrongAnswer { .. }) => {
                Problem::Collection(MergeRule::Sorted)
            }
            _ => return Ok(false),
        };
        let (mut rng, mut votes) = (Rng::with_seed(0), [0; 2]);
        while votes.iter().all(|&count| count < VOTES_TO_WIN) {
            let case = plan::tiny(other, 20, &mut rng).generate();
            if answers(self.problem, &case) != answers(other, &case) {
                votes[usize::from(judge(&self.program, other, &case)?.0.is_none())] += 1;
            }
        }
        Ok(votes[1] > votes[0])
    }
}

/// Rewrites the current line of a terminal. An empty text clears it.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        tell(&format!("\r{text:64}\r"));
    }
}
