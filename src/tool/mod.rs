//! The command line: what each binary does with its flags, and how it exits.

mod args;
pub mod diagnose;
mod editions;
mod explain;
mod source;
mod streams;
pub mod unicode;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use crate::plain;
use crate::tool::diagnose::Failure;
use crate::tuned::pigeon_swap::PigeonSwap;
use crate::tuned::{appended::Appended, collection::Collection, sorted::Sorted};
use args::{Action, Command, Edition};
use streams::{Input, Output};

/// A success may come with a warning.
type Outcome = Result<Option<String>, Trouble>;

/// One edition of a problem.
struct Solution {
    solve: fn(Input, Output) -> Outcome,
    source: fn() -> String,
    /// What to know before submitting the source.
    caveat: Option<&'static str>,
}

struct Program {
    name: &'static str,
    help: &'static str,
    tuned: Solution,
    plain: Solution,
    appended: Option<Solution>,
}

/// Why a well-formed command did not succeed.
enum Trouble {
    Failed(Failure),
    PlainTripped,
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// The `main` of the `pigeon_swap` binary.
pub fn pigeon_swap_main() -> ExitCode {
    Program {
        name: "pigeon_swap",
        help: include_str!("pigeon_swap.txt"),
        tuned: Solution {
            solve: editions::tuned::<PigeonSwap>,
            source: || source::tuned("pigeon_swap"),
            caveat: None,
        },
        plain: Solution {
            solve: |input, output| editions::plain(plain::pigeon_swap::solve, input, output),
            source: || include_str!("../plain/pigeon_swap.rs").into(),
            caveat: None,
        },
        appended: None,
    }
    .main()
}

/// The `main` of the `collection` binary.
pub fn collection_main() -> ExitCode {
    Program {
        name: "collection",
        help: include_str!("collection.txt"),
        tuned: Solution {
            solve: editions::tuned::<Collection<Sorted>>,
            source: || source::tuned("sorted"),
            caveat: None,
        },
        plain: Solution {
            solve: |input, output| editions::plain(plain::collection_sorted::solve, input, output),
            source: || include_str!("../plain/collection_sorted.rs").into(),
            caveat: Some(
                "Kattis lacks proconio, which this file needs; submit `collection --source` there",
            ),
        },
        appended: Some(Solution {
            solve: editions::tuned::<Collection<Appended>>,
            source: || source::tuned("appended"),
            caveat: None,
        }),
    }
    .main()
}

impl Program {
    fn main(&self) -> ExitCode {
        let (code, message) = match args::parse(self.appended.is_some()) {
            Ok(command) => conclude(self.run(&command), &command),
            Err(error) => (2, Some(format!("{error} (try `{} --help`)", self.name))),
        };
        if let Some(message) = message {
            // A path or a flag may have a line break in it.
            let message = message.replace(char::is_control, "?");
            // If standard error fails too, the exit code is all that is left to tell.
            let _ = writeln!(std::io::stderr(), "{}: {message}", self.name);
        }
        ExitCode::from(code)
    }

    fn run(&self, command: &Command) -> Outcome {
        let solution = match (command.edition, &self.appended) {
            (Edition::Plain, _) => &self.plain,
            (Edition::Appended, Some(appended)) => appended,
            _ => &self.tuned,
        };
        let mut output = streams::output().map_err(Failure::Write)?;
        let (text, warning) = match command.action {
            Action::Solve => {
                let input = Input::open(command.file.as_deref()).map_err(Failure::Read)?;
                return (solution.solve)(input, output);
            }
            Action::Source => ((solution.source)(), solution.caveat),
            Action::Help => (self.help.into(), None),
            Action::Version => (format!("{} {}\n", self.name, env!("CARGO_PKG_VERSION")), None),
        };
        // Embedded text has CRLF line ends if the checkout had.
        let written = output.write_all(text.replace("\r\n", "\n").as_bytes());
        written.and_then(|()| output.flush()).map_err(Failure::Write)?;
        Ok(warning.map(String::from))
    }
}

/// The exit code, and the line for standard error.
fn conclude(outcome: Outcome, command: &Command) -> (u8, Option<String>) {
    let message = match outcome {
        Ok(warning) => return (0, warning.map(|warning| format!("warning: {warning}"))),
        Err(Trouble::Failed(Failure::Input { line, reason })) => format!("line {line}: {reason}"),
        Err(Trouble::Failed(Failure::Read(error))) => match &command.file {
            Some(path) => format!("cannot read {}: {error}", path.display()),
            None => format!("cannot read standard input: {error}"),
        },
        Err(Trouble::Failed(Failure::Write(error))) => match error.kind() {
            // Whoever reads the output has seen enough, as `head` does.
            ErrorKind::BrokenPipe => return (0, None),
            _ => format!("cannot write the output: {error}"),
        },
        Err(Trouble::PlainTripped) => {
            "the plain edition tripped on this input; run without --plain to see why".into()
        }
    };
    (1, Some(message))
}
