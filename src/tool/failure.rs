//! Everything that can stop a command, and what the user is told about it.

use std::io::{self, ErrorKind};
use std::path::Path;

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
    /// `--stress` could not use the file of `--input`, for this reason.
    Refused(Box<Failure>),
    /// One such reason: the file has nothing in it.
    EmptyFile,
    /// `--stress` could not give the user's program a fair run.
    NoVerdict(io::Error),
    /// `--stress` found a fault in that program, and has reported it.
    Reported,
}

impl Failure {
    /// The exit code, and the line for standard error if there is one.
    pub fn conclude(self, binary: &str, file: Option<&Path>) -> (u8, Option<String>) {
        let name = file.map_or("standard input".into(), Path::to_string_lossy);
        let message = match self {
            Self::Usage(reason) => return (2, Some(format!("{reason} (try `{binary} --help`)"))),
            Self::Refused(reason) => {
                let is_named = matches!(*reason, Self::Read(_));
                let lead = if is_named { String::new() } else { format!("cannot use {name}: ") };
                let (_, message) = reason.conclude(binary, file);
                return (2, message.map(|message| lead + &message));
            }
            Self::NoVerdict(error) => return (2, Some(error.to_string())),
            Self::Reported => return (1, None),
            Self::Input { line, reason } => format!("line {line}: {reason}"),
            Self::EmptyFile => {
                let advice =
                    "if this command's output goes to the same file, the shell has emptied it";
                format!("it is empty; {advice}")
            }
            Self::Read(error) => format!("cannot read {name}: {error}"),
            // Whoever reads the output has seen enough, as `head` does.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => return (0, None),
            Self::Write(error) if is_over_size_limit(&error) => {
                return (2, Some(cannot_write("the file behind standard output", &error)));
            }
            Self::Write(error) => cannot_write("the output", &error),
            Self::Memory { bytes } => {
                format!("not enough memory: this needs about {} MB", bytes.div_ceil(1_000_000))
            }
            Self::PlainTripped => {
                "the plain solution tripped on this input; run without --plain to see why".into()
            }
        };
        (1, Some(message))
    }
}

pub fn cannot_write(file: &str, error: &io::Error) -> String {
    let advice = if is_over_size_limit(error) { "; see `ulimit -f`" } else { "" };
    format!("cannot write {file}: {error}{advice}")
}

fn is_over_size_limit(error: &io::Error) -> bool {
    /// The same on every Unix. Rust 1.78 has no `ErrorKind` for it.
    const EFBIG: i32 = 27;
    cfg!(unix) && error.raw_os_error() == Some(EFBIG)
}
