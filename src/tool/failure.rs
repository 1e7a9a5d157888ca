//! Everything that can stop a command, and what the user is told about it.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;

/// A success may come with a warning.
pub type Outcome = Result<Option<String>, Failure>;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Input {
        line: u64,
        reason: String,
    },
    Read(io::Error),
    Write(io::Error),
    Memory {
        bytes: usize,
    },
    PlainTripped,
    /// The file of `--input` has nothing in it.
    EmptyFile,
    /// `--stress` could not give the user's program a fair run.
    CannotRun(io::Error),
    /// A run on this input was late but right, and its reruns could not be made.
    CannotRerun {
        input: String,
        error: io::Error,
    },
    /// The command failed with no sign that the program had begun. `words` shows what it wrote.
    NeverGotGoing {
        status: ExitStatus,
        words: String,
    },
    /// `--stress` found a fault in the program, and has reported it.
    Reported,
}

impl Failure {
    pub fn exit_code(&self, is_stress: bool) -> u8 {
        match self {
            // Whoever reads the output has seen enough, as `head` does.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => 0,
            Self::Write(error) if is_over_size_limit(error) => 2,
            Self::Usage(_) => 2,
            // Under `--stress`, 1 says that the user's program has failed. Only then is there output.
            Self::Reported | Self::Write(_) => 1,
            _ if is_stress => 2,
            _ => 1,
        }
    }

    /// The line for standard error, if there is one.
    pub fn message(&self, binary: &str, file: Option<&Path>, is_stress: bool) -> Option<String> {
        let name = file.map_or("standard input".into(), Path::to_string_lossy);
        Some(match self {
            Self::Usage(reason) => format!("{reason} (try `{binary} --help`)"),
            Self::Input { line, reason } if is_stress => {
                format!("cannot use {name}: line {line}: {reason}")
            }
            Self::Input { line, reason } => format!("line {line}: {reason}"),
            Self::Read(error) => format!("cannot read {name}: {error}"),
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => return None,
            Self::Write(error) if is_over_size_limit(error) => {
                cannot_write("the file behind standard output", error)
            }
            Self::Write(error) => cannot_write("the output", error),
            Self::Memory { bytes } => {
                let who = if is_stress { "the tester itself" } else { "this" };
                format!("not enough memory: {who} needs about {} MB", bytes.div_ceil(1_000_000))
            }
            Self::PlainTripped => {
                "the plain solution tripped on this input; run without --plain to see why".into()
            }
            Self::EmptyFile => format!(
                "cannot use {name}: it is empty; if this command's output goes to the same file, \
                 the shell has emptied it"
            ),
            Self::CannotRun(error) if error.kind() == ErrorKind::OutOfMemory => {
                format!("not enough memory for the tester itself: {error}")
            }
            Self::CannotRun(error) => error.to_string(),
            Self::CannotRerun { input, error } => format!(
                "no verdict: the program was late but right on `{input}`, \
                 and could not be run again: {error}"
            ),
            Self::NeverGotGoing { status, .. } => format!(
                "no verdict: no input has passed yet, the command ended with {status}, \
                 and it never touched its input"
            ),
            Self::Reported => return None,
        })
    }
}

pub fn cannot_write(file: &str, error: &io::Error) -> String {
    let advice = if is_over_size_limit(error) { "; see `ulimit -f`" } else { "" };
    format!("cannot write {file}: {error}{advice}")
}

/// Rust 1.78 has no `ErrorKind` for this.
#[cfg(unix)]
fn is_over_size_limit(error: &io::Error) -> bool {
    error.raw_os_error() == Some(nix::libc::EFBIG)
}

#[cfg(windows)]
fn is_over_size_limit(_: &io::Error) -> bool {
    false
}
