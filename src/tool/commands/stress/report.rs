//! Tells the user what was seen. Guesses at the cause are in `hints`.
//!
//! Each public function returns whole lines.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::evidence::Evidence;
use super::hints;
use super::judge::{Fault, Finding, Verdict};
use super::narrow::{Input, Shrinking, LONGER, RERUNS, SHRINKING_TIME};
use super::search::{Complained, Flukes, Search};
use super::supervisor::usage::{Limits, Usage, JUDGES_STACK, MB};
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

pub fn complaint(Complained { complaint, origin }: &Complained) -> String {
    let lead = "A sanitizer complained, so the program may fail on the judge for this reason:";
    format!("{lead}\n{}It first did so on:\n  {origin}\n", complaint.excerpt)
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

/// For a program that failed.
pub fn failure(diagnosis: &Diagnosis) -> String {
    let Finding { case, fault, .. } = &diagnosis.finding;
    let header = format!("{} {}", case.size, case.operations.len());
    let mut text = format!("{} on an input with the header `{header}`\n", title(fault));
    for fact in facts(diagnosis) {
        text += &format!("{fact}.\n");
    }
    let evidence = Evidence::of(diagnosis.shown_run());
    text += &evidence.text();
    for hint in hints::for_fault(diagnosis, &evidence) {
        text += &format!("{hint}\n");
    }
    if matches!(diagnosis.input, Input::Printed { .. }) {
        text += &trace(&diagnosis.finding);
    }
    if needs_origin(diagnosis) {
        let lead = if diagnosis.origin.is_generated() { "This prints" } else { "This is" };
        text += &format!("{lead} the input on which it first failed:\n  {}\n", diagnosis.origin);
    }
    text
}

/// Whether no input is printed, or one that may not show the fault as well as the first did.
fn needs_origin(diagnosis: &Diagnosis) -> bool {
    match diagnosis.input {
        Input::Printed { failed_reruns: RERUNS, .. } => {
            matches!(diagnosis.finding.fault, Fault::TimeOut)
        }
        _ => true,
    }
}

fn facts(diagnosis: &Diagnosis) -> Vec<String> {
    let mut facts = vec![detail(diagnosis)];
    match &diagnosis.input {
        Input::Printed { failed_reruns: RERUNS, .. } | Input::TooLong { .. } => {}
        Input::Printed { failed_reruns, .. } => facts.push(format!(
            "It failed {failed_reruns} of {RERUNS} reruns, so one run may not show the fault"
        )),
        Input::TooSlow { longer_run: verdict } => {
            facts.push(longer_run(verdict, &diagnosis.limits))
        }
    }
    facts.extend(unfinished_shrinking(&diagnosis.input));
    if diagnosis.finding.fault.is_runaway() && diagnosis.origin.is_generated() {
        match diagnosis.passed {
            0 => {}
            1 => facts.push("Before it failed, it answered 1 input rightly".into()),
            passed => facts.push(format!("Before it failed, it answered {passed} inputs rightly")),
        }
    }
    facts
}

fn unfinished_shrinking(input: &Input) -> Option<String> {
    let outcome = match input {
        Input::Printed { shrinking: Shrinking::CutShort, .. } => {
            ". To go on, save this input and run again with --input FILE"
        }
        Input::Printed { shrinking: Shrinking::Fruitless, .. } => ", and found no simpler input",
        Input::TooLong { shrinking: Shrinking::Fruitless } => {
            " before the input was short enough to print"
        }
        _ => return None,
    };
    Some(format!("Shrinking ran out of its {} s{outcome}", SHRINKING_TIME.as_secs()))
}

fn detail(diagnosis: &Diagnosis) -> String {
    let run = &diagnosis.finding.run;
    match &diagnosis.finding.fault {
        Fault::WrongAnswer { operation, expected, got } => {
            let number = operation + 1;
            format!("Operation #{number} (line {}): expected {expected}, got {got}", number + 1)
        }
        Fault::ExtraOutput(got) => {
            format!("After the last answer: expected the end, got {got}")
        }
        Fault::Crash => format!("The program ended with {}", run.status),
        Fault::TimeOut if run.used.time > diagnosis.limits.time => {
            format!("The program ran for over {} s", diagnosis.limits.time.as_secs_f64())
        }
        Fault::TimeOut => {
            let seconds = run.used.idle_time.as_secs_f64();
            format!("The program slept or was blocked for {seconds:.1} s")
        }
        Fault::Memory => {
            let peak = run.used.memory.div_ceil(MB);
            format!("The program reached {peak} MB, and may use {}", diagnosis.limits.memory / MB)
        }
        Fault::Recursion if run.used.stack > JUDGES_STACK => {
            "The program's stack passed 1 GiB".into()
        }
        Fault::Recursion => {
            format!("The program's stack had reached {} MB, and kept growing", run.used.stack / MB)
        }
    }
}

fn longer_run(verdict: &Verdict, limits: &Limits) -> String {
    let outcome = match verdict {
        Verdict::Passed(run) => {
            format!("it answered rightly in {}", time_taken(&run.used, limits))
        }
        Verdict::Failed(Finding { fault: Fault::TimeOut, .. }) => {
            format!("it had still not ended after {} s", (LONGER * limits.time).as_secs_f64())
        }
        Verdict::Failed(Finding { fault: Fault::Crash, run, .. }) => {
            format!("it crashed after {}, with {}", time_taken(&run.used, limits), run.status)
        }
        Verdict::Failed(Finding { fault, run, .. }) => {
            format!("it failed after {}: {}", time_taken(&run.used, limits), title(fault))
        }
    };
    format!("Given longer, {outcome}")
}

/// The CPU time, and also the time asleep if that was too long.
fn time_taken(used: &Usage, limits: &Limits) -> String {
    let seconds = |time: Duration| format!("{:.2} s", time.as_secs_f64());
    if used.idle_time > limits.idle_time {
        return format!("{} and {} of waiting", seconds(used.time), seconds(used.idle_time));
    }
    seconds(used.time)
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
    let operations = match finding.fault {
        Fault::WrongAnswer { operation, .. } => &case.operations[..=operation],
        _ => &case.operations,
    };
    let steps: Vec<String> = operations.iter().flat_map(|&next| tracer.step(next)).collect();
    let skipped = steps.len().saturating_sub(TRACED);
    if skipped > 0 {
        start = format!("(--trace shows the {skipped} operations before these)\n");
    }
    format!("\nWhat should happen:\n{start}{}", steps[skipped..].concat())
}
