//! Undefined behaviour in C or C++. One slip can show as a crash, a loop, endless output or a
//! runaway stack, depending on the build. So all of those get the same next step: the sanitizers.

use crate::tool::commands::stress::diagnosis::Diagnosis;
use crate::tool::commands::stress::evidence::{Complaint, Evidence};
use crate::tool::commands::stress::fault::Fault;
use crate::tool::commands::stress::search::Tally;
use crate::tool::commands::stress::supervisor::{processes::ending, Ending, Run};

const CAUSE: &str =
    "In C or C++, the cause may be undefined behaviour, such as a bad index or a missing `return`.";
/// In C the sanitizers overlook a missing `return`, which `-Wall` finds.
const BUILD: &str = if cfg!(windows) {
    "MinGW's g++ lacks the sanitizers, so there try `-g -Wall` and gdb.\n\
     Otherwise build with `-g -Wall -fsanitize=address,undefined` under WSL, or with MSVC's\n\
     `/Zi /fsanitize=address`."
} else if cfg!(target_os = "macos") {
    "GCC may lack the sanitizers on a Mac, so build with Clang and\n\
     `-g -Wall -fsanitize=address,undefined`."
} else {
    "Build with `-g -Wall -fsanitize=address,undefined`."
};
/// The advice needs an end, since the tester cannot see whether a program has the sanitizers.
const OTHERWISE: &str = "If neither compiler nor sanitizer warns, look elsewhere.";
/// The tester does not set this itself: on Linux an abort would become an exit code of 1, which
/// gives no verdict on a program that has not yet read its input.
const HANDLE_ABORT: &str = "\
To see the line of an abort, also set `ASAN_OPTIONS=handle_abort=1` before you start the tester.";

/// How runtimes such as Rust's, Python's, .NET's and Java's name a stack overflow.
const NAMED_OVERFLOWS: [&str; 4] =
    ["overflowed its stack", "stack overflow", "Stack overflow", "StackOverflow"];

/// The hint, if it applies. `may_be_stuck` tells whether the report suggests that the program would
/// never have ended.
pub fn hint(
    tally: &Tally,
    diagnosis: &Diagnosis,
    evidence: &Evidence,
    may_be_stuck: bool,
) -> Option<String> {
    let (fault, run) = diagnosis.cause();
    let may_be_undefined = match fault {
        Fault::Crash => ending(run.status) != Ending::Exited,
        Fault::Flood | Fault::Recursion => true,
        Fault::TimeOut => may_be_stuck,
        Fault::WrongAnswer { .. } | Fault::ExtraOutput(_) | Fault::Memory => false,
    };
    if !may_be_undefined || is_cause_named(tally, run, evidence) {
        return None;
    }
    let hint = format!("{CAUSE}\n{BUILD} {OTHERWISE}");
    // MSVC's AddressSanitizer does not list the setting.
    if *fault == Fault::Crash && ending(run.status) == Ending::Abort && !cfg!(windows) {
        return Some(format!("{hint}\n{HANDLE_ABORT}"));
    }
    Some(hint)
}

/// Whether a sanitizer has spoken, or the program has named a stack overflow. Other last words do
/// not count: a library that finds its memory damaged cannot tell where the bad index was.
fn is_cause_named(tally: &Tally, run: &Run, evidence: &Evidence) -> bool {
    tally.first_complaint.is_some()
        || Complaint::first_in(&run.errors).is_some()
        || NAMED_OVERFLOWS.iter().any(|words| evidence.mentions(words))
}
