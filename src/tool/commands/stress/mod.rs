//! `--stress`: finds a small input on which the user's own program fails.
//!
//! `search` tries the inputs of the `plan` until the `judge` finds a fault. `narrow` shrinks that
//! input, and the result is a `diagnosis`. `report` puts it into words, with the program's own
//! `evidence` and some `hints`. Each run of the program has a `supervisor`.

mod command;
mod diagnosis;
mod evidence;
mod hints;
pub mod judge;
mod launch;
mod narrow;
pub mod origin;
mod other_rule;
pub mod plan;
mod report;
mod search;
pub mod supervisor;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use self::evidence::Evidence;
use self::judge::{Judge, Program};
use self::narrow::Clock;
use self::origin::Origin;
use self::plan::Planner;
use self::search::Search;
use self::supervisor::usage::{Limits, MB};
use self::supervisor::Run;
use crate::cases::Case;
use crate::problem::Problem;
use crate::tool::failure::{Failure, Outcome};
use crate::tool::streams::{show_progress, tell};

pub struct Options {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    pub seconds: f64,
    pub megabytes: u32,
    pub inputs: Inputs,
}

pub enum Inputs {
    Generated {
        rounds: u32,
        seed: u64,
    },
    /// The one that the user has brought.
    Own(Origin),
}

/// How a test ended, and what the user is told.
pub enum Conclusion {
    Passed { report: String },
    Failed { report: String, printed: Option<Case> },
}

pub fn run(problem: Problem, options: &Options, mut output: impl Write) -> Outcome {
    // If SIGCHLD was inherited as ignored, no child could be waited for. A handler undoes that.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGCHLD, Default::default())
        .map_err(Failure::NoVerdict)?;
    set_environment(problem);

    let program = |case: &Case, limits: &Limits| run_once(&options.command, case, limits);
    let start = Instant::now();
    let conclusion = test(problem, options, &program, &|| start.elapsed());
    show_progress("");
    let binary = problem.facts().binary;
    match conclusion? {
        Conclusion::Passed { report } => {
            tell(&format!("{binary}: {report}"));
            Ok(None)
        }
        Conclusion::Failed { report, printed } => {
            let input = printed.map(|case| case.to_string()).unwrap_or_default();
            let written = output.write_all(input.as_bytes());
            tell(&format!("{binary}: {report}"));
            match written {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    Err(Failure::Write(error))
                }
                _ => Err(Failure::Reported),
            }
        }
    }
}

/// Fails if the program never started, after showing what was said about that.
fn run_once(command: &[OsString], case: &Case, limits: &Limits) -> io::Result<Run> {
    let run = supervisor::run(command, &case.to_string(), limits)?;
    let was_stopped = limits.broken_by(&run.used).is_some();
    let Some(obstacle) = launch::obstacle(&command[0], &run).filter(|_| !was_stopped) else {
        return Ok(run);
    };
    show_progress("");
    tell(&Evidence::of(&run).text());
    Err(io::Error::other(format!("the program never started: {obstacle}")))
}

/// Sets the variables that the program inherits.
fn set_environment(problem: Problem) {
    if problem == Problem::PigeonSwap {
        // AtCoder sets this, and solutions test for it to silence their debugging output.
        env::set_var("ATCODER", "1");
    }
    // No judge minds memory that is never freed. The user's own options come later, and so win.
    let mut sanitizer_options = OsString::from("detect_leaks=0:");
    sanitizer_options.push(env::var_os("ASAN_OPTIONS").unwrap_or_default());
    env::set_var("ASAN_OPTIONS", sanitizer_options);
}

pub fn test(
    problem: Problem,
    options: &Options,
    program: Program<'_>,
    clock: Clock<'_>,
) -> Result<Conclusion, Failure> {
    let time = Duration::from_secs_f64(options.seconds);
    let limits = Limits::new(time, u64::from(options.megabytes) * MB);
    let judge = Judge { program, limits };

    let mut search = Search::new(problem, judge, clock);
    let diagnosis = match &options.inputs {
        &Inputs::Generated { rounds, seed } => {
            search.try_rounds(Planner::new(problem, seed), rounds)?
        }
        Inputs::Own(origin) => search.try_input(origin)?,
    };
    let outcome = match &diagnosis {
        Some(diagnosis) => report::failure(diagnosis, command::is_managed(&options.command)),
        None => report::pass(&search),
    };
    // A fault's own evidence may have the same complaint.
    let unseen = search.first_complaint.as_ref().filter(|first| !first.what.is_in(&outcome));
    let complaint = unseen.map(report::complaint).unwrap_or_default();
    let report = outcome + &complaint + &report::flukes(&search.flukes);
    Ok(match diagnosis {
        None => Conclusion::Passed { report },
        Some(diagnosis) => {
            let printed = diagnosis.is_printed().then(|| diagnosis.finding().case.clone());
            Conclusion::Failed { report, printed }
        }
    })
}
