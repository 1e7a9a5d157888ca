//! Tells the user what went wrong.

use super::judge::Fault;
use crate::cases::Case;
use crate::problem::{MergeRule, Problem};
use crate::tool::commands::trace::Tracer;
use crate::tool::input::words::quoted;

/// How many operations of a trace are shown, up to the one at fault.
const TRACED: usize = 12;

/// One or more whole lines.
pub fn fault(fault: &Fault, case: &Case) -> String {
    let token = |got: &Option<Vec<u8>>| match got.as_deref() {
        Some(token) if token.len() < 20 && token.iter().all(u8::is_ascii_digit) => {
            String::from_utf8_lossy(token).into()
        }
        Some(token) => quoted(token),
        None => "no answer".to_owned(),
    };
    let input = format!("on an input with the header `{} {}`", case.size, case.operations.len());
    match fault {
        Fault::WrongAnswer { operation, expected, got } => format!(
            "wrong answer {input}\nOperation #{} (line {}): expected {expected}, got {}.\n",
            operation + 1,
            operation + 2,
            token(got)
        ),
        Fault::ExtraOutput { is_endless: true, .. } => {
            format!("wrong answer {input}\nThe program printed far too much, and was stopped.\n")
        }
        Fault::ExtraOutput { got, .. } => {
            format!("wrong answer {input}\nAfter the last answer: expected the end of the output, got {}.\n", token(got))
        }
        Fault::Crash { status, errors } => {
            format!("crash {input}\nThe program ended with {status}.\n{}", excerpt(errors))
        }
        Fault::TimeOut { limit } => {
            format!("time-out {input}\nThe program ran for over {} s.\n", limit.as_secs_f64())
        }
    }
}

/// The first and last few lines of the program's standard error, indented.
fn excerpt(errors: &[u8]) -> String {
    let text = String::from_utf8_lossy(errors);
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
pub fn trace(problem: Problem, case: &Case, fault: &Fault) -> String {
    let end = match fault {
        Fault::WrongAnswer { operation, .. } => operation + 1,
        _ => case.operations.len(),
    };
    let (mut tracer, start) = Tracer::start(problem, case.size, case.operations.len());
    let steps: Vec<String> =
        case.operations[..end].iter().flat_map(|&next| tracer.step(next)).collect();
    let (start, skipped) = match end.saturating_sub(TRACED) {
        0 => (start, 0),
        skipped => (format!("(--trace shows the {skipped} operations before these)\n"), skipped),
    };
    format!("\nWhat should happen:\n{start}{}", steps[skipped..].concat())
}

/// For a program whose answers are right under the merge rule that `problem` does not have.
pub fn other_rule(problem: Problem) -> &'static str {
    if problem == Problem::Collection(MergeRule::Sorted) {
        "Your program follows the other merge rule: it puts j's records after i's. The known\n\
         solutions keep each playlist sorted. To test the appending rule, add --append.\n"
    } else {
        "Your program follows the other merge rule: it keeps each playlist sorted, as the known\n\
         solutions do. To test the sorted rule, leave out --append.\n"
    }
}
