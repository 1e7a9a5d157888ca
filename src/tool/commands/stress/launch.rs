//! Tells a program that never started from one that crashed.
//!
//! The system may start a shell, an interpreter or a compiler, which then cannot start the program.
//! That leaves no verdict.

use std::ffi::OsStr;

use super::command::shebang;
use super::supervisor::{processes::ending, Ending, Run};

/// What a launcher says when it gives up, and the cause.
const REFUSALS: [(&str, &[&str]); 4] = [
    (
        "a file, a module or a class was not found",
        &[
            ": can't open file",
            ": cannot open ",
            "Can't open perl script",
            "(LoadError)",
            "Cannot find module",
            ": No module named ",
            "Could not find or load main class",
            "Unable to access jarfile",
        ],
    ),
    (
        "its source does not compile",
        &[
            ": error: ",
            ": fatal error: ",
            "could not compile",
            "compilation errors",
            "at wrapSafe",
            "Syntax error: ",
            ": syntax error",
            "# command-line-arguments",
        ],
    ),
    ("a library was not found", &["not found (required by", "Library not loaded"]),
    (
        "its runtime could not be set up with these options",
        &[
            "Could not create the Java Virtual",
            "during initialization of VM",
            "while loading main class",
            "unknown option",
            "Unknown option",
            ": bad option",
        ],
    ),
];

/// The cause, if the run shows that the program never started.
pub fn obstacle(program: &OsStr, run: &Run) -> Option<&'static str> {
    if run.status.success() || run.has_read {
        return None;
    }
    let errors = String::from_utf8_lossy(&run.errors);
    // Java complains on standard output too.
    let said = errors.clone() + String::from_utf8_lossy(&run.output);
    if shebang(program).is_some_and(|line| line.ends_with('\r')) {
        return Some("its `#!` line ends in CRLF; save it with LF line ends");
    }
    // An error in a Python program that has started comes after the word "Traceback".
    if errors.starts_with("  File \"") || errors.starts_with("SyntaxError: ") {
        return Some("its source does not compile");
    }
    let refusal = REFUSALS.iter().find(|(_, words)| words.iter().any(|word| said.contains(word)));
    // On Unix a program may choose that status itself, but a shell or a loader also says why.
    let is_explained = cfg!(windows) || !errors.is_empty();
    let is_missing =
        ending(run.status) == Ending::NotStarted && is_explained && run.output.is_empty();
    let missing = "a command or a library is missing, or cannot be executed";
    refusal.map(|&(cause, _)| cause).or(is_missing.then_some(missing))
}
