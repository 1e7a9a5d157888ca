//! Runs every sample in a folder, and says what ran and all that went wrong.

use std::fs;
use std::path::Path;

use super::find::{self, Found};
use super::Sample;
use crate::common::{Mode, Run, APPENDED, PIGEON_SWAP, SORTED};

/// Each solution, and the folder of its samples.
const FOLDERS: [(Mode, &str); 3] = [
    (PIGEON_SWAP, "samples/pigeon_swap/"),
    (SORTED, "samples/collection/"),
    (APPENDED, "samples/collection/append/"),
];

/// Runs a solution on an input file, as [`runs`] does.
type Runner<'a> = &'a dyn Fn(Mode, &Path) -> [Run; 2];

pub struct Report {
    pub ran: Vec<Ran>,
    /// The files that could not be run, and those with numbers that the rules pass over.
    not_run: Vec<String>,
    ignored: Vec<String>,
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
        Self::with_runner(root, &runs)
    }

    /// Another runner lets a test stand in for a broken solution.
    pub fn with_runner(root: &Path, runner: Runner<'_>) -> Self {
        let Found { samples, faults, not_run, ignored } = find::in_folder(root);
        let mut report = Self { ran: Vec::new(), not_run, ignored, faults: Vec::new() };
        for sample in samples {
            if sample.modes.is_empty() {
                report.faults.push(describe_homeless(&sample, runner));
                report.not_run.extend([sample.input.name, sample.answers.name]);
                continue;
            }
            let failures = failures(&sample, runner);
            if !failures.is_empty() {
                report.faults.push(describe(&sample, &failures, runner));
            }
            let name = sample.input.name;
            report.ran.push(Ran { name, modes: sample.modes, has_passed: failures.is_empty() });
        }
        report.faults.extend(faults);
        if report.ran.is_empty() {
            report.faults.push("No sample was run.".into());
        }
        report
    }

    /// A line for each sample that ran and for each file that did not, and then the totals.
    pub fn roll(&self) -> String {
        let mut lines = String::new();
        for ran in &self.ran {
            lines += &format!("{:8}{}\n", if ran.has_passed { "ok" } else { "FAILED" }, ran.name);
        }
        let passed = self.ran.iter().filter(|ran| ran.has_passed).count();
        let mut totals = format!("Samples: {passed} passed, {} failed.", self.ran.len() - passed);
        for (mark, title, names) in [
            ("NOT RUN", "Files that could not be run", &self.not_run),
            ("ignored", "Files ignored", &self.ignored),
        ] {
            lines.extend(names.iter().map(|name| format!("{mark:8}{name}\n")));
            if !names.is_empty() {
                totals += &format!(" {title}: {}.", names.len());
            }
        }
        lines + &totals
    }
}

fn failures(sample: &Sample, runner: Runner<'_>) -> Vec<Failure> {
    let mut failures: Vec<Failure> = Vec::new();
    for &tuned in sample.modes {
        for mode in [tuned, tuned.plain()] {
            let runs = runner(mode, &sample.input.path);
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
pub fn runs(mode: Mode, path: &Path) -> [Run; 2] {
    [mode.run(fs::read(path).unwrap()), mode.run_on(path)]
}

fn describe(sample: &Sample, failures: &[Failure], runner: Runner<'_>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for Failure { reason, modes } in failures {
        let commands: Vec<String> = modes.iter().map(|mode| format!("`{mode}`")).collect();
        lines.push(format!("{} fails under {}:", sample.input.name, commands.join(", ")));
        lines.extend(reason.lines().map(|line| line.replace(char::is_control, "?")));
    }
    lines.extend(misplacement(sample, runner));
    lines.join("\n")
}

fn describe_homeless(sample: &Sample, runner: Runner<'_>) -> String {
    let [first, second, third] = FOLDERS.map(|(_, folder)| folder);
    let advice = misplacement(sample, runner)
        .unwrap_or(format!("Move both to {first}, {second} or {third}."));
    let pair = format!("{} and {}", sample.input.name, sample.answers.name);
    format!("{pair} are in no problem's folder.\n{advice}")
}

/// Where the sample belongs, if another folder's solution gives all its answers.
fn misplacement(sample: &Sample, runner: Runner<'_>) -> Option<String> {
    // A solution that prints nothing agrees with an empty file, which proves nothing.
    if sample.answers.text.trim().is_empty() {
        return None;
    }
    let passes =
        |mode: Mode| runner(mode, &sample.input.path).iter().all(|run| sample.check(run).is_ok());
    let (mode, folder) = FOLDERS.into_iter().find(|&(mode, _)| passes(mode))?;
    // If one of two twins passes, the fault is in the other, and not in the sample's place.
    let suits = |&tuned: &Mode| passes(tuned) || passes(tuned.plain());
    if !sample.modes.is_empty() && sample.modes.iter().all(suits) {
        return None;
    }
    let needs_new_name =
        mode == SORTED && find::is_published(&sample.input.path) && !suits(&APPENDED);
    let name =
        if needs_new_name { ", under a name that does not start with `official-`" } else { "" };
    Some(format!("`{mode}` gives all its answers, so it belongs in {folder}{name}."))
}
