//! `--stress`: finds a small input on which the user's own program fails.

mod judge;
mod narrow;
mod plan;
mod report;
mod search;
pub mod supervisor;

use std::ffi::OsString;
use std::io::{self, Write};

use self::judge::{Fault, Finding, Judge};
use self::supervisor::usage::{Usage, MB};
use self::{narrow::RERUNS, search::Search};
use crate::problem::Problem;
use crate::tool::failure::{Failure, Outcome};
use crate::tool::streams::{show_progress, tell};

const SHRINKING_SECONDS: f64 = 30.0;
/// An input that keeps more operations than this is not printed.
const LONGEST: usize = 300;

pub struct Options {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    pub seconds: f64,
    pub megabytes: u32,
    pub rounds: u32,
    pub seed: u64,
}

pub fn run(problem: Problem, options: &Options, mut output: impl Write) -> Outcome {
    // If SIGCHLD was inherited as ignored, no child could be waited for. A handler undoes that.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGCHLD, Default::default())
        .map_err(Failure::Start)?;
    if problem == Problem::PigeonSwap {
        // AtCoder sets this, and solutions test for it to silence their debugging output.
        std::env::set_var("ATCODER", "1");
    }
    let (time, memory) = (options.seconds, f64::from(options.megabytes) * MB);
    let limits = Usage { time, idle_time: 3.0 * time + 2.0, memory, ..Usage::default() };
    let (judge, binary) = (Judge { program: &options.command, limits }, problem.facts().binary);

    let (mut search, mut rng) = (Search::default(), fastrand::Rng::with_seed(options.seed));
    let mut stages = (0..options.rounds).flat_map(|_| plan::round(problem, &mut rng));
    let first = stages.find_map(|stage| search.run(judge, stage).transpose());
    show_progress("");
    let Some((recipe, first)) = first.transpose()? else {
        tell(&format!("{binary}: {}", search.summary()));
        return Ok(None);
    };

    let hint = report::other_rule(narrow::other_rule(judge, &first)?);
    let origin = format!("This prints the input on which it first failed:\n  {recipe}\n");
    let (found, failed_reruns) = shorten(judge, first, search.longest)?;
    show_progress("");
    let mut text = report::fault(&found, &limits, failed_reruns) + hint;
    let mut written = Ok(());
    if failed_reruns.is_some() {
        written = output.write_all(found.case.to_string().as_bytes());
        text += &report::trace(&found);
    }
    if failed_reruns.is_none() || matches!(found.fault, Fault::TimeOut) {
        text += &origin;
    }
    tell(&format!("{binary}: {text}"));
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Err(Failure::Reported),
    }
}

/// The finding to report. If its input is short enough to print, also how many reruns failed.
/// `usual` is the most seconds that a run has taken to pass.
fn shorten(
    judge: Judge<'_>,
    first: Finding,
    usual: f64,
) -> Result<(Finding, Option<usize>), Failure> {
    let is_short = |found: &Finding| found.case.operations.len() <= LONGEST;
    let mut quick = judge;
    let shrunk = if !matches!(first.fault, Fault::TimeOut) {
        narrow::simpler(judge, &first, SHRINKING_SECONDS).filter(is_short)
    } else if is_short(&first) && first.case.size as usize <= LONGEST {
        // An endless loop need not be waited for in full. Only the result gets the real limit.
        let patience = 0.25 + 2.0 * usual;
        quick.limits.time = patience.min(judge.limits.time);
        quick.limits.idle_time = patience.min(judge.limits.idle_time);
        let seconds = SHRINKING_SECONDS - RERUNS as f64 * patience - judge.limits.time;
        let confirm = |Finding { case, .. }| match judge.run(&case) {
            Ok((Some(fault @ Fault::TimeOut), run)) => Some(Finding { case, fault, run }),
            _ => None,
        };
        narrow::simpler(quick, &first, seconds).and_then(confirm)
    } else {
        // A slow program would only shrink to an input that is just over the limit.
        return Ok((first, None));
    };
    let found = shrunk.unwrap_or(first);
    let failed = is_short(&found).then(|| narrow::failed_reruns(quick, &found.case)).transpose()?;
    Ok((found, failed))
}
