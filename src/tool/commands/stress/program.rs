//! Runs the user's program once, and leaves nothing of it running.
//!
//! All three of its streams are temporary files. So nothing can block, whether or not the program
//! reads, and what it prints never sits in memory.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::group::Groups;

/// Standard error is emptied whenever it grows past this. Only its end is ever shown.
const MAX_ERRORS: u64 = 16 << 20;
const SHOWN_ERRORS: u64 = 4096;

pub struct Program<'a> {
    command: &'a [OsString],
    pub time_limit: Duration,
    groups: Groups,
}

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub errors: Vec<u8>,
}

impl<'a> Program<'a> {
    /// `command` is the program and its arguments.
    pub fn new(command: &'a [OsString], time_limit: Duration) -> io::Result<Self> {
        Ok(Self { command, time_limit, groups: Groups::new()? })
    }

    pub fn run(&self, input: &str, max_output: u64) -> io::Result<Run> {
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let start = Instant::now();
        let name = self.command[0].to_string_lossy();
        let explain = |error: io::Error| io::Error::other(format!("{name}: {error}"));
        let mut child = self.groups.spawn(&mut command).map_err(explain)?;
        let ending = self.watch(&mut child, &stdout, &stderr, max_output);
        let time = start.elapsed();
        self.groups.kill(child);

        let errors_start = stderr.metadata()?.len().saturating_sub(SHOWN_ERRORS);
        let errors = read_part(&mut stderr, errors_start, SHOWN_ERRORS)?;
        Ok(Run { ending: ending?, time, output: read_part(&mut stdout, 0, max_output)?, errors })
    }

    fn watch(
        &self,
        child: &mut Child,
        stdout: &File,
        mut stderr: &File,
        max_output: u64,
    ) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let (time, status) = (start.elapsed(), child.try_wait()?);
            if stdout.metadata()?.len() > max_output {
                return Ok(Ending::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if time > self.time_limit || self.groups.is_interrupted() {
                return Ok(Ending::OutOfTime);
            } else if stderr.metadata()?.len() > MAX_ERRORS {
                stderr.set_len(0)?;
                stderr.rewind()?;
            }
            std::thread::sleep(
                (time / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
            );
        }
    }
}

fn scratch() -> io::Result<File> {
    let explain = |error: io::Error| io::Error::other(format!("no temporary file: {error}"));
    tempfile::tempfile().map_err(explain)
}

fn read_part(file: &mut File, start: u64, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(len).read_to_end(&mut bytes)?;
    Ok(bytes)
}
