//! One of the programs to compare.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pigeon_collection::supervisor::{self, usage::Limits};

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
        let limits = Limits::new(Duration::from_secs(3600), u64::MAX);
        let run = supervisor::run(&self.words, input, &limits)?;
        if !run.status.success() {
            let errors = String::from_utf8_lossy(&run.errors);
            return Err(format!("{} failed ({})\n{errors}", self.name, run.status).into());
        }
        let output = String::from_utf8_lossy(&run.output);
        let answers = output.split_whitespace().flat_map(|answer| [answer, "\n"]).collect();
        Ok((answers, run.used.memory as f64 / 1e6))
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
