//! One of the programs to compare.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use pigeon_collection::supervisor::{self, Usage};

use crate::Result;

#[derive(Clone)]
pub struct Program {
    /// The title of its column.
    pub name: String,
    words: Vec<OsString>,
}

impl Program {
    pub fn new(name: &str, path: impl Into<OsString>, args: &[&str]) -> Self {
        let words = [path.into()].into_iter().chain(args.iter().map(OsString::from)).collect();
        Self { name: name.into(), words }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// The answers, one to a line, and the peak memory in MB. It is run as `--stress` runs it.
    pub fn answers(&self, input: &str) -> Result<(String, f64)> {
        let limits = Usage { time: 3600.0, idle_time: 3600.0, memory: f64::MAX, output: 1e9 };
        let run = supervisor::run(&self.words, input, limits)?;
        if let Some(status) = run.crash {
            return Err(format!("{} failed ({status})\n{}", self.name, run.errors).into());
        }
        let output = String::from_utf8_lossy(&run.output);
        Ok((
            output.split_whitespace().flat_map(|answer| [answer, "\n"]).collect(),
            run.used.memory / 1e6,
        ))
    }

    /// The wall time of a whole process, in ms.
    pub fn time(&self, input: &Path) -> Result<f64> {
        let input = File::open(input)?;
        let start = Instant::now();
        match self.command().stdin(input).stdout(Stdio::null()).status()? {
            status if status.success() => Ok(start.elapsed().as_secs_f64() * 1e3),
            status => Err(format!("{} failed ({status})", self.name).into()),
        }
    }
}
