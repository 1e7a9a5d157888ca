//! Tells the user what was seen. Guesses at the cause are in `hints`.

use std::time::Duration;

use super::evidence::Evidence;
use super::hints;
use super::judge::{Fault, Finding, Verdict};
use super::narrow::{Input, LONGER, RERUNS};
use super::origin::Origin;
use super::search::{Flukes, Search};
use super::supervisor::usage::{Limits, Usage, MB};
use crate::problem::MergeRule;
use crate::tool::commands::trace::Tracer;

/// How many operations of a trace are shown, up to the one at fault.
const TRACED: usize = 12;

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

pub fn flukes(Flukes { count, first, began_at_once }: &Flukes) -> String {
    let mut text = match count {
        1 => "One time-out did not repeat, so it was not counted. It was on:".into(),
        _ => {
            format!("{count} time-outs did not repeat, so they were not counted. The first was on:")
        }
    };
    text += &format!("\n  {first}\n");
    if *began_at_once {
        text += "Nothing had passed yet, so the command may still have been compiling.\n";
    }
    text
}

/// All that is known of a fault.
pub struct Report {
    pub finding: Finding,
    pub input: Input,
    pub limits: Limits,
    /// The input on which the program first failed, and how many others it passed.
    pub origin: Origin,
    pub passed: u64,
    /// The merge rule that the program follows, if that is not the one asked for.
    pub other_rule: Option<MergeRule>,
}

impl Report {
    /// Several whole lines.
    pub fn text(&self) -> String {
        let Finding { case, fault, run } = &self.finding;
        let header = format!("{} {}", case.size, case.operations.len());
        let mut text = format!("{} on an input with the header `{header}`\n", title(fault));
        for fact in self.facts() {
            text += &format!("{fact}.\n");
        }
        let evidence = Evidence::of(run);
        text += &evidence.text();
        for hint in hints::for_report(self, &evidence) {
            text += &format!("{hint}\n");
        }
        if matches!(self.input, Input::Printed { .. }) {
            text += &trace(&self.finding);
        }
        if self.needs_origin() {
            let lead = if self.origin.is_generated() { "This prints" } else { "This is" };
            text += &format!("{lead} the input on which it first failed:\n  {}\n", self.origin);
        }
        text
    }

    /// Whether no input is printed, or one that may not show the fault as well as the first did.
    fn needs_origin(&self) -> bool {
        match self.input {
            Input::Printed { failed_reruns: RERUNS } => {
                matches!(self.finding.fault, Fault::TimeOut)
            }
            _ => true,
        }
    }

    fn facts(&self) -> Vec<String> {
        let mut facts = vec![self.detail()];
        match &self.input {
            Input::Printed { failed_reruns: RERUNS } | Input::TooLong => {}
            Input::Printed { failed_reruns } => facts.push(format!(
                "It failed {failed_reruns} of {RERUNS} reruns, so one run may not show the fault"
            )),
            Input::TooSlow { longer_run } => facts.push(self.longer_run(longer_run)),
        }
        if self.finding.fault.is_runaway() && self.origin.is_generated() {
            match self.passed {
                0 => {}
                1 => facts.push("Before it failed, it answered 1 input rightly".into()),
                passed => {
                    facts.push(format!("Before it failed, it answered {passed} inputs rightly"))
                }
            }
        }
        facts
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
            Fault::Recursion => {
                format!(
                    "The program's stack had reached {} MB, and kept growing",
                    run.used.stack / MB
                )
            }
        }
    }

    fn longer_run(&self, verdict: &Verdict) -> String {
        let outcome = match verdict {
            Verdict::Passed(run) => {
                format!("it answered rightly in {}", self.time_taken(&run.used))
            }
            Verdict::Failed(Finding { fault: Fault::TimeOut, .. }) => {
                format!(
                    "it had still not ended after {} s",
                    (LONGER * self.limits.time).as_secs_f64()
                )
            }
            Verdict::Failed(Finding { fault, run, .. }) => {
                format!("it failed after {}: {}", self.time_taken(&run.used), title(fault))
            }
        };
        format!("Given longer, {outcome}")
    }

    /// The CPU time, and also the time asleep if that was too long.
    fn time_taken(&self, used: &Usage) -> String {
        let seconds = |time: Duration| format!("{:.2} s", time.as_secs_f64());
        if used.idle_time > self.limits.idle_time {
            return format!("{} and {} of waiting", seconds(used.time), seconds(used.idle_time));
        }
        seconds(used.time)
    }
}

fn title(fault: &Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer { .. } | Fault::ExtraOutput(_) => "wrong answer",
        Fault::Crash => "crash",
        Fault::TimeOut => "time-out",
        Fault::Memory => "memory limit exceeded",
        Fault::Recursion => "runaway stack",
    }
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
