//! Tells the user how the test went.

use super::judge::{Fault, Finding};
use super::narrow::{Input, RERUNS};
use super::origin::Origin;
use super::search::Search;
use super::supervisor::processes::{is_segmentation_fault, stack_allowed};
use super::supervisor::usage::{Limits, JUDGES_STACK, MB};
use crate::problem::{MergeRule, Problem};
use crate::tool::commands::trace::Tracer;

/// How many operations of a trace are shown, up to the one at fault.
const TRACED: usize = 12;

const SILENT: &str = "Nothing reached standard output. Does it write to a file, or not flush?";
const SANITIZERS: &str = "To find the line, build C or C++ with `-g -fsanitize=address,undefined`.";
const LOOP: &str = "On so short an input, that is probably an endless loop.";
const GREEDY: &str = "Look for endless recursion, memory that is never freed, or a huge array.";
const KATTIS: &str = "Kattis's real limit for Collection is unknown. --time-limit sets another.";
const APPENDS: &str = "\
Your program follows the other merge rule: it puts j's records after i's. The known
solutions keep each playlist sorted. To test the appending rule, add --append.";
const SORTS: &str = "\
Your program follows the other merge rule: it keeps each playlist sorted, as the known
solutions do. To test the sorted rule, leave out --append.";

/// For a program that passed every input.
pub fn pass(search: &Search<'_>) -> String {
    let (Some(slowest), Some(largest)) = (&search.most_time, &search.most_memory) else {
        unreachable!("at least one input has passed");
    };
    let seconds = slowest.figure.as_secs_f64();
    // The peak is 0 where the system does not tell.
    let megabytes = largest.figure.div_ceil(MB);
    let origin = &slowest.origin;
    if !origin.is_generated() {
        let peak = if megabytes > 0 { format!(" and {megabytes} MB") } else { String::new() };
        return format!("{origin} passed, in {seconds:.2} s{peak}.\n");
    }
    let mut text = format!("all {} inputs passed. ", search.passed);
    text += &format!("The slowest took {seconds:.2} s:\n  {origin}\n");
    if megabytes > 0 {
        text += &format!("The peak memory was {megabytes} MB:\n  {}\n", largest.origin);
    }
    text
}

/// All that is known of a fault.
pub struct Report {
    pub finding: Finding,
    pub input: Input,
    pub limits: Limits,
    /// The input on which the program first failed.
    pub origin: Origin,
    /// The merge rule that the program follows, if that is not the one asked for.
    pub other_rule: Option<MergeRule>,
}

impl Report {
    /// Several whole lines.
    pub fn text(&self) -> String {
        let Finding { case, fault, run } = &self.finding;
        let header = format!("{} {}", case.size, case.operations.len());
        let mut text = format!("{} on an input with the header `{header}`\n", title(fault));
        text += &format!("{}.\n", self.detail());
        if !matches!(fault, Fault::WrongAnswer { .. } | Fault::ExtraOutput(_)) {
            text += &excerpt(&String::from_utf8_lossy(&run.errors));
        }
        for note in self.notes() {
            text += &format!("{note}\n");
        }
        if self.input != Input::Named {
            text += &trace(&self.finding);
        }
        if self.input == Input::Named || matches!(fault, Fault::TimeOut) {
            let lead = if self.origin.is_generated() { "This prints" } else { "This is" };
            text += &format!("{lead} the input on which it first failed:\n  {}\n", self.origin);
        }
        text
    }

    fn detail(&self) -> String {
        let run = &self.finding.run;
        match &self.finding.fault {
            Fault::WrongAnswer { operation, expected, got } => {
                let number = operation + 1;
                format!("Operation #{number} (line {}): expected {expected}, got {got}", number + 1)
            }
            Fault::ExtraOutput(got) => {
                format!("After the last answer: expected the end, got {got}")
            }
            Fault::Crash => format!("The program ended with {}", run.status),
            Fault::TimeOut if run.used.time > self.limits.time => {
                format!("The program ran for over {} s", self.limits.time.as_secs_f64())
            }
            Fault::TimeOut => {
                let seconds = run.used.idle_time.as_secs_f64();
                format!("The program slept or was blocked for {seconds:.1} s")
            }
            Fault::Memory => {
                let peak = run.used.memory.div_ceil(MB);
                format!("The program reached {peak} MB, and may use {}", self.limits.memory / MB)
            }
        }
    }

    fn notes(&self) -> Vec<String> {
        let Finding { case, fault, run } = &self.finding;
        let mut notes: Vec<String> = Vec::new();
        match fault {
            Fault::WrongAnswer { .. } if run.output.is_empty() => notes.push(SILENT.into()),
            Fault::Crash if is_segmentation_fault(run.status) => notes.push(SANITIZERS.into()),
            Fault::Memory => notes.push(GREEDY.into()),
            Fault::TimeOut if self.input != Input::Named => notes.push(LOOP.into()),
            _ => {}
        }
        if matches!(fault, Fault::Crash) {
            if let Some(bytes) = stack_allowed().filter(|&bytes| bytes < JUDGES_STACK) {
                notes.push(format!("This system allowed only {} MB of stack.", bytes / MB));
            }
        }
        if matches!(fault, Fault::TimeOut) && case.problem != Problem::PigeonSwap {
            notes.push(KATTIS.into());
        }
        match self.input {
            Input::Printed { failed_reruns: failed } if failed < RERUNS => notes.push(format!(
                "It failed {failed} of {RERUNS} reruns, so the fault depends on chance."
            )),
            _ => {}
        }
        match self.other_rule {
            Some(MergeRule::Appended) => notes.push(APPENDS.into()),
            Some(MergeRule::Sorted) => notes.push(SORTS.into()),
            None => {}
        }
        notes
    }
}

fn title(fault: &Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer { .. } | Fault::ExtraOutput(_) => "wrong answer",
        Fault::Crash => "crash",
        Fault::TimeOut => "time-out",
        Fault::Memory => "memory limit exceeded",
    }
}

/// The first and last few lines of the program's standard error, indented.
fn excerpt(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["..."]);
    }
    let indent = |line: &&str| {
        let start: String = line.chars().take(200).collect();
        format!("  | {}\n", start.replace(char::is_control, " "))
    };
    lines.iter().map(indent).collect()
}

/// What should have happened, up to the operation at fault.
fn trace(finding: &Finding) -> String {
    let case = &finding.case;
    let (mut tracer, mut start) = Tracer::start(case.problem, case.size, case.operations.len());
    let operations = &case.operations[..finding.operations_needed()];
    let steps: Vec<String> = operations.iter().flat_map(|&next| tracer.step(next)).collect();
    let skipped = steps.len().saturating_sub(TRACED);
    if skipped > 0 {
        start = format!("(--trace shows the {skipped} operations before these)\n");
    }
    format!("\nWhat should happen:\n{start}{}", steps[skipped..].concat())
}
