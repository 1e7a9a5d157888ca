//! Tells the user what was seen. Guesses at the cause are in `hints`.
//!
//! Each public function returns whole lines.

use std::time::Duration;

use super::diagnosis::{Diagnosis, Reruns};
use super::evidence::{Complaint, Evidence};
use super::fault::Fault;
use super::hints;
use super::judge::{Finding, Overtime};
use super::search::{Search, Seen, Tally};
use super::supervisor::usage::{Limits, Usage, JUDGES_STACK, MB};
use crate::cases::Case;
use crate::tool::commands::trace::Tracer;
use crate::tool::streams::printable;

/// How many operations of a trace are shown, up to the one at fault.
const TRACED: usize = 12;
const CLEAN_COPY: &str =
    "The program was given a clean ASCII copy, with LF line ends and single spaces.";

/// For a program that passed every input.
pub fn pass(tally: &Tally) -> String {
    let (Some(slowest), Some(largest)) = (&tally.most_time, &tally.most_memory) else {
        unreachable!("at least one input has passed");
    };
    let seconds = slowest.what.as_secs_f64();
    // The peak is 0 where the system does not tell.
    let megabytes = largest.what.div_ceil(MB);
    let origin = &slowest.origin;
    if !origin.is_generated() {
        let peak = if megabytes > 0 { format!(" and {megabytes} MB") } else { String::new() };
        return format!("{origin} passed, in {seconds:.2} s{peak}.\n{CLEAN_COPY}\n");
    }
    let mut text = format!("all {} inputs passed. ", tally.passed);
    text += &format!("The slowest took {seconds:.2} s:\n  {origin}\n");
    if megabytes > 0 {
        text += &format!("The peak memory was {megabytes} MB:\n  {}\n", largest.origin);
    }
    text
}

/// The first that a sanitizer made, unless the fault's own evidence begins with the same one.
pub fn complaint(tally: &Tally, diagnosis: Option<&Diagnosis>) -> String {
    let Some(Seen { what: complaint, origin }) = &tally.first_complaint else {
        return String::new();
    };
    let shown =
        diagnosis.map(Diagnosis::cause).and_then(|(_, run)| Complaint::first_in(&run.errors));
    if shown.is_some_and(|shown| shown.is_same_fault(complaint)) {
        return String::new();
    }
    let lead = "A sanitizer complained, so the program may fail on the judge for this reason:";
    format!("{lead}\n{}It first did so on:\n  {origin}\n", complaint.excerpt)
}

pub fn flukes(search: &Search<'_>) -> String {
    let lead = match search.tally.flukes.len() {
        0 => return String::new(),
        1 => "One time-out was not counted, since later runs were in time. It".into(),
        count => {
            format!("{count} time-outs were not counted, since later runs were in time. The first")
        }
    };
    let Seen { what: used, origin } = &search.tally.flukes[0];
    format!("{lead} took {}:\n  {origin}\n", time_taken(used, &search.judge.limits))
}

/// For a program that failed.
pub fn failure(search: &Search<'_>, diagnosis: &Diagnosis) -> String {
    let finding @ Finding { case, fault, .. } = diagnosis.finding();
    let mut text = format!("{} on an input with the header {}\n", title(fault), header(case));
    for fact in facts(search, diagnosis) {
        text += &format!("{fact}.\n");
    }
    let (_, run) = diagnosis.cause();
    let evidence = Evidence::of(run);
    text += &evidence.text();
    text += &hints::for_fault(search, diagnosis, &evidence);
    if case.is_short() {
        text += &trace(finding);
    }
    // A printed input may not show the fault as well as the first did.
    let is_doubtful = !diagnosis.reruns.none_passed()
        || diagnosis.interruption.is_some()
        || *fault == Fault::TimeOut;
    if is_doubtful || !case.is_short() {
        let lead = if diagnosis.origin.is_generated() { "This prints" } else { "This is" };
        text += &format!("{lead} the input on which it first failed:\n  {}\n", diagnosis.origin);
    }
    text
}

fn header(case: &Case) -> String {
    format!("`{} {}`", case.size, case.operations.len())
}

fn facts(search: &Search<'_>, diagnosis: &Diagnosis) -> Vec<String> {
    let limits = &search.judge.limits;
    let mut facts = vec![detail(diagnosis.finding(), limits)];
    facts.extend(overtime(diagnosis, limits));
    facts.extend(full_size(diagnosis));
    facts.extend(shrinking(diagnosis));
    if let Some(error) = &diagnosis.interruption {
        let reason = printable(&error.to_string());
        facts.push(format!(
            "The tester found this fault, and then could make no more runs: {reason}"
        ));
    }
    if let Some(fault) = &diagnosis.other_fault {
        facts.push(format!("A rerun kept to the time limit, but failed too: {}", title(fault)));
    }
    let Reruns { made, failed, .. } = diagnosis.reruns;
    if failed < made {
        let lesson = if failed == 0 {
            "the failure did not repeat"
        } else {
            "one run may not show the fault"
        };
        facts.push(format!("It failed {failed} of {made} reruns, so {lesson}"));
    }
    if diagnosis.finding().fault.is_runaway() && diagnosis.origin.is_generated() {
        match search.tally.passed {
            0 => {}
            1 => facts.push("Before it failed, it answered 1 input rightly".into()),
            passed => facts.push(format!("Before it failed, it answered {passed} inputs rightly")),
        }
    }
    facts
}

/// How far shrinking got, unless it ran to its end and the result is printed.
fn shrinking(diagnosis: &Diagnosis) -> Option<String> {
    let simplest = diagnosis.simplest();
    let is_simpler = simplest.case.is_simpler_than(&diagnosis.first.case);
    let is_unprinted = is_simpler && !diagnosis.can_print(simplest);
    let result = if is_unprinted {
        let header = header(&simplest.case);
        let advice = "That is too long for a terminal, so save it with `> case.in`";
        format!("got to the header {header}. {advice}")
    } else if is_simpler {
        "got this far. To go on, save this input and run `--stress --input FILE -- COMMAND`".into()
    } else {
        "found no simpler input".into()
    };
    if diagnosis.is_unfinished {
        return Some(format!("Shrinking ran out of time, and {result}"));
    }
    is_unprinted.then(|| format!("Shrinking {result}"))
}

fn detail(Finding { fault, run, .. }: &Finding, limits: &Limits) -> String {
    match fault {
        Fault::WrongAnswer { operation, expected, got } => {
            let number = operation + 1;
            format!("Operation #{number} (line {}): expected {expected}, got {got}", number + 1)
        }
        Fault::ExtraOutput(got) => format!("After the last answer: expected the end, got {got}"),
        Fault::Flood => {
            let bytes = run.output.len();
            format!("The program printed over {bytes} bytes, far more than the answers need")
        }
        Fault::Crash => format!("The program ended with {}", run.status),
        Fault::TimeOut if run.used.time > limits.time => {
            format!("The program ran for over {} s", limits.time.as_secs_f64())
        }
        Fault::TimeOut => {
            let seconds = limits.idle_time.as_secs_f32();
            format!("The program took over {seconds} s, and mostly slept or was blocked")
        }
        Fault::Memory => {
            let peak = run.used.memory.div_ceil(MB);
            format!("The program reached {peak} MB, and may use {}", limits.memory / MB)
        }
        Fault::Recursion if run.used.stack > JUDGES_STACK => {
            "The program's stack passed 1 GiB".into()
        }
        Fault::Recursion => {
            format!("The program's stack had reached {} MB, and kept growing", run.used.stack / MB)
        }
    }
}

fn overtime(diagnosis: &Diagnosis, limits: &Limits) -> Option<String> {
    let run = &diagnosis.first.run;
    let time = time_taken(&run.used, limits);
    let outcome = match diagnosis.overtime() {
        Overtime::Unused => return None,
        Overtime::Right => format!("answered rightly in {time}"),
        Overtime::Stopped => format!("had still not ended after {time}"),
        Overtime::Failed(Fault::Crash) => format!("crashed after {time}, with {}", run.status),
        Overtime::Failed(fault) => format!("failed after {time}: {}", title(fault)),
    };
    // Under a short limit, overtime adds nothing to the time that a program may sleep.
    let was_given_longer =
        run.used.time > limits.time || limits.with_overtime().idle_time > limits.idle_time;
    let lead = match (was_given_longer, diagnosis.is_shrunk()) {
        (true, false) => "Given longer, it",
        (true, true) => "Given longer on the input on which it first failed, it",
        (false, false) => "It",
        (false, true) => "On the input on which it first failed, it",
    };
    Some(format!("{lead} {outcome}"))
}

/// A run that is a little late on a fraction of the full size is no near miss.
fn full_size(diagnosis: &Diagnosis) -> Option<String> {
    let Finding { case, fault, .. } = &diagnosis.first;
    let (size, count) = case.problem.largest();
    let is_full_size = case.size == size && case.operations.len() == count as usize;
    let may_be_slow = *diagnosis.overtime() == Overtime::Right || !case.is_small();
    if *fault != Fault::TimeOut || is_full_size || !may_be_slow {
        return None;
    }
    Some(format!("That was at {}, and the statement allows up to `{size} {count}`", header(case)))
}

/// The CPU time, and also the time spent waiting if there was much of that.
fn time_taken(used: &Usage, limits: &Limits) -> String {
    let seconds = |time: Duration| format!("{:.2} s", time.as_secs_f64());
    if used.waiting_time() > limits.idle_time / 2 {
        return format!("{} and {} of waiting", seconds(used.time), seconds(used.waiting_time()));
    }
    seconds(used.time)
}

fn title(fault: &Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer { .. } | Fault::ExtraOutput(_) => "wrong answer",
        Fault::Flood => "too much output",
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
