//! Tells the user what went wrong.

use super::judge::{Fault, Finding};
use super::narrow::RERUNS;
use super::supervisor::usage::{Usage, MB};
use crate::problem::{MergeRule, Problem};
use crate::tool::commands::trace::Tracer;

/// How many operations of a trace are shown, up to the one at fault.
const TRACED: usize = 12;
/// A segmentation fault: as a signal, as a shell passes it on, and on Windows.
const SEGFAULTS: [&str; 3] = ["SIGSEGV", "status: 139", "0xc0000005"];

const SILENT: &str = "Nothing reached standard output. Does it write to a file, or not flush?";
const SANITIZERS: &str = "To find the line, build C or C++ with `-g -fsanitize=address,undefined`.";
const LOOP: &str = "On so short an input, that is probably an endless loop.";
const GREEDY: &str = "Look for endless recursion, memory that is never freed, or a huge array.";
const KATTIS: &str = "Kattis's real limit for Collection is unknown. --time-limit sets another.";

/// Several whole lines. `failed_reruns` is `None` for an input that is not printed.
pub fn fault(found: &Finding, limits: &Usage, failed_reruns: Option<usize>) -> String {
    let Finding { case, fault, run } = found;
    let (title, detail) = (title(fault), detail(fault, &run.used, limits));
    let is_wrong = matches!(fault, Fault::WrongAnswer { .. } | Fault::ExtraOutput(_));
    let is_time_out = matches!(fault, Fault::TimeOut);
    let is_segfault = |status: &str| SEGFAULTS.iter().any(|sign| status.contains(sign));
    let failed = failed_reruns.unwrap_or(RERUNS);
    let flaky = format!("It failed {failed} of {RERUNS} reruns, so the fault depends on chance.");
    let notes = [
        (is_wrong && run.output.is_empty(), SILENT),
        (matches!(fault, Fault::Crash(status) if is_segfault(status)), SANITIZERS),
        (matches!(fault, Fault::Memory), GREEDY),
        (is_time_out && failed_reruns.is_some(), LOOP),
        (is_time_out && case.problem != Problem::PigeonSwap, KATTIS),
        (failed < RERUNS, &flaky),
    ];
    let notes: String = notes.iter().filter(|n| n.0).flat_map(|&(_, note)| [note, "\n"]).collect();
    let errors = excerpt(if is_wrong { "" } else { &run.errors });
    let (size, count) = (case.size, case.operations.len());
    format!("{title} on an input with the header `{size} {count}`\n{detail}.\n{errors}{notes}")
}

fn title(fault: &Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer { .. } | Fault::ExtraOutput(_) => "wrong answer",
        Fault::Crash(_) => "crash",
        Fault::TimeOut => "time-out",
        Fault::Memory => "memory limit exceeded",
    }
}

fn detail(fault: &Fault, used: &Usage, limits: &Usage) -> String {
    let (peak, most, seconds) = ((used.memory / MB).ceil(), limits.memory / MB, limits.time);
    match fault {
        Fault::WrongAnswer { operation, expected, got } => {
            let (number, line) = (operation + 1, operation + 2);
            format!("Operation #{number} (line {line}): expected {expected}, got {got}")
        }
        Fault::ExtraOutput(got) => format!("After the last answer: expected the end, got {got}"),
        Fault::Crash(status) => format!("The program ended with {status}"),
        Fault::TimeOut if used.time > seconds => format!("The program ran for over {seconds} s"),
        Fault::TimeOut => format!("The program slept or was blocked for {:.1} s", used.idle_time),
        Fault::Memory => format!("The program reached {peak} MB, and may use {most}"),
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
pub fn trace(Finding { case, fault, .. }: &Finding) -> String {
    let end = match fault {
        Fault::WrongAnswer { operation, .. } => operation + 1,
        _ => case.operations.len(),
    };
    let (mut tracer, start) = Tracer::start(case.problem, case.size, case.operations.len());
    let steps: Vec<String> =
        case.operations[..end].iter().flat_map(|&next| tracer.step(next)).collect();
    let (start, skipped) = match end.saturating_sub(TRACED) {
        0 => (start, 0),
        skipped => (format!("(--trace shows the {skipped} operations before these)\n"), skipped),
    };
    format!("\nWhat should happen:\n{start}{}", steps[skipped..].concat())
}

/// For a program that follows this merge rule, and not the one that was asked for.
pub fn other_rule(rule: Option<MergeRule>) -> &'static str {
    match rule {
        Some(MergeRule::Appended) => {
            "Your program follows the other merge rule: it puts j's records after i's. The known\n\
             solutions keep each playlist sorted. To test the appending rule, add --append.\n"
        }
        Some(MergeRule::Sorted) => {
            "Your program follows the other merge rule: it keeps each playlist sorted, as the known\n\
             solutions do. To test the sorted rule, leave out --append.\n"
        }
        None => "",
    }
}
