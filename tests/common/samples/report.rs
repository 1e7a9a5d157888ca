//! Runs every sample in a folder, and says what ran and all that went wrong.

use std::fs;
use std::path::Path;

use super::{find, Sample};
use crate::common::{Mode, Run, APPENDED, PIGEON_SWAP, SORTED};

pub struct Report {
    pub ran: Vec<Ran>,
    /// One message for each sample that failed, and for what could not be run.
    pub faults: Vec<String>,
}

pub struct Ran {
    pub name: String,
    pub modes: &'static [Mode],
    pub has_passed: bool,
}

/// One way in which a sample failed, and the solutions under which it did.
struct Failure {
    reason: String,
    modes: Vec<Mode>,
}

impl Report {
    pub fn on(root: &Path) -> Self {
        let found = find::in_folder(root);
        let mut report = Self { ran: Vec::new(), faults: Vec::new() };
        for sample in found.samples {
            let failures = failures(&sample);
            if !failures.is_empty() {
                report.faults.push(describe(&sample, &failures));
            }
            let name = sample.input.name;
            report.ran.push(Ran { name, modes: sample.modes, has_passed: failures.is_empty() });
        }
        report.faults.extend(found.faults);
        if report.ran.is_empty() {
            report.faults.push("No sample was run.".into());
        }
        report
    }

    /// A line for each sample that ran, and then the totals.
    pub fn roll(&self) -> String {
        let mut text = String::new();
        for ran in &self.ran {
            text += &format!("{:8}{}\n", if ran.has_passed { "ok" } else { "FAILED" }, ran.name);
        }
        let passed = self.ran.iter().filter(|ran| ran.has_passed).count();
        text + &format!("Samples: {passed} passed, {} failed.", self.ran.len() - passed)
    }
}

fn failures(sample: &Sample) -> Vec<Failure> {
    let mut failures: Vec<Failure> = Vec::new();
    for &tuned in sample.modes {
        for mode in [tuned, tuned.plain()] {
            let runs = runs(mode, sample);
            if let Err(reason) = runs.iter().try_for_each(|run| sample.check(run)) {
                match failures.iter_mut().find(|failure| failure.reason == reason) {
                    Some(failure) => failure.modes.push(mode),
                    None => failures.push(Failure { reason, modes: vec![mode] }),
                }
            }
            // A plain solution trusts its input. What it makes of a bad one would only confuse.
            if !runs[0].is_quiet_success() {
                break;
            }
        }
    }
    failures
}

/// Gives the input through a pipe, and then as a file.
fn runs(mode: Mode, sample: &Sample) -> [Run; 2] {
    let path = &sample.input.path;
    [mode.run(fs::read(path).unwrap()), mode.run_on(path)]
}

fn describe(sample: &Sample, failures: &[Failure]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for Failure { reason, modes } in failures {
        let commands: Vec<String> = modes.iter().map(|mode| format!("`{mode}`")).collect();
        lines.push(format!("{} fails under {}:", sample.input.name, commands.join(", ")));
        lines.extend(reason.lines().map(|line| line.replace(char::is_control, "?")));
    }
    lines.extend(misplacement(sample).map(String::from));
    lines.join("\n")
}

/// What to do, if the sample fails under a merge rule and all its answers fit the other one.
fn misplacement(sample: &Sample) -> Option<&'static str> {
    if sample.modes == [PIGEON_SWAP] {
        return None;
    }
    let fits = |mode: Mode| runs(mode, sample).iter().all(|run| sample.check(run).is_ok());
    match (sample.modes, fits(SORTED), fits(APPENDED)) {
        ([SORTED, ..], false, true) => Some(
            "All its answers are those of the appending rule, \
             so it belongs in samples/collection/append/.",
        ),
        ([APPENDED], true, false) => Some(
            "All its answers are those of the sorted rule, so it belongs in samples/collection/.",
        ),
        ([SORTED, APPENDED], true, false) => Some(
            "All its answers are those of the sorted rule, so it belongs in samples/collection/, \
             under a name that does not start with `official-`.",
        ),
        _ => None,
    }
}
