//! `--stress`: finds a small input on which the user's own program fails.
//!
//! `search` tries the inputs of the `plan` until the `judge` finds a `fault`, such as wrong
//! `answers`. `narrow` shrinks that input, and the result is a `diagnosis`. `report` puts it into
//! words, with the program's own `evidence` and some `hints`. Each run has a `supervisor`.

pub mod answers;
mod diagnosis;
mod evidence;
mod fault;
mod hints;
mod judge;
mod narrow;
pub mod origin;
mod other_rule;
pub mod plan;
mod report;
mod search;
pub mod supervisor;

use std::cell::Cell;
use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use self::judge::{Clock, Judge, Program, Progress};
use self::origin::Origin;
use self::search::{Search, Tally};
use self::supervisor::usage::{Limits, MB};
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
    /// Whether a failing input is printed even if it is too long to read. At a terminal it is not.
    pub prints_any_length: bool,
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
pub struct Conclusion {
    pub has_passed: bool,
    pub report: String,
    /// The failing input, unless it is too long.
    pub printed: Option<Case>,
}

pub fn run(problem: Problem, options: &Options, mut output: impl Write) -> Outcome {
    #[cfg(unix)]
    handle_signals().map_err(Failure::CannotRun)?;
    set_environment(problem);

    let program =
        |case: &Case, limits: &Limits| supervisor::run(&options.command, &case.to_string(), limits);
    let start = Instant::now();
    let conclusion = test(problem, options, &program, &|| start.elapsed());
    show_progress("");
    if let Err(Failure::NeverGotGoing { words, .. }) = &conclusion {
        tell(words);
    }

    let Conclusion { has_passed, report, printed } = conclusion?;
    let written = printed.map_or(Ok(()), |case| output.write_all(case.to_string().as_bytes()));
    tell(&format!("{}: {report}", problem.facts().binary));
    match written {
        _ if has_passed => Ok(None),
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Err(Failure::Reported),
    }
}

#[cfg(unix)]
fn handle_signals() -> io::Result<()> {
    use signal_hook::{consts::signal, flag};

    // If SIGCHLD was inherited as ignored, no child could be waited for. A handler undoes that.
    flag::register(signal::SIGCHLD, Default::default())?;
    // What the program writes may take more memory than was foreseen. Rust then says so and aborts,
    // and this turns that into the exit code for no verdict.
    flag::register_conditional_shutdown(signal::SIGABRT, 2, std::sync::Arc::new(true.into()))?;
    Ok(())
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
    let progress = &Cell::new(Progress::Nowhere);
    let has_touched_input = &Cell::new(false);
    let judge =
        Judge { program, limits, clock, progress, has_touched_input, suspects_recursion: true };

    let mut search = Search { problem, options, judge, tally: Tally::default() };
    let diagnosis = search.run()?;
    let outcome = match &diagnosis {
        Some(diagnosis) => report::failure(&search, diagnosis),
        None => report::pass(&search.tally),
    };
    let complaint = report::complaint(&search.tally, diagnosis.as_ref());
    let report = outcome + &complaint + &report::flukes(&search);
    let has_passed = diagnosis.is_none();
    let printed = diagnosis.filter(|found| found.can_print(found.finding()));
    let printed = printed.map(|found| found.finding().case.clone());
    Ok(Conclusion { has_passed, report, printed })
}
