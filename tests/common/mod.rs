//! Runs the binaries as a user would.

// Each test crate uses a part of this.
#![allow(dead_code)]

pub mod places;
pub mod samples;

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use pigeon_collection::cases::Shape;
use pigeon_collection::problem::{MergeRule::*, Problem};

/// A problem's binary, with or without `--plain`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    pub problem: Problem,
    pub is_plain: bool,
}

pub const PIGEON_SWAP: Mode = Mode { problem: Problem::PigeonSwap, is_plain: false };
pub const SORTED: Mode = Mode { problem: Problem::Collection(Sorted), is_plain: false };
pub const APPENDED: Mode = Mode { problem: Problem::Collection(Appended), is_plain: false };
pub const TUNED: [Mode; 3] = [PIGEON_SWAP, SORTED, APPENDED];
pub const PLAIN: [Mode; 3] = [PIGEON_SWAP.plain(), SORTED.plain(), APPENDED.plain()];

impl Mode {
    pub const fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }

    pub fn name(self) -> &'static str {
        self.problem.facts().binary
    }

    fn flags(self) -> Vec<&'static str> {
        let mut flags: Vec<&str> = Vec::new();
        if self.problem == APPENDED.problem {
            flags.push("--append");
        }
        if self.is_plain {
            flags.push("--plain");
        }
        flags
    }

    /// The binary's path, and its flags.
    pub fn words(self) -> Vec<OsString> {
        let mut words: Vec<OsString> = vec![places::binary(self.problem).into()];
        words.extend(self.flags().into_iter().map(OsString::from));
        words
    }

    /// With all three streams piped.
    pub fn command(self) -> Command {
        let mut command = piped(places::binary(self.problem));
        command.args(self.flags());
        command
    }

    pub fn run(self, input: impl AsRef<[u8]>) -> Run {
        self.run_with("", input)
    }

    pub fn run_on(self, file: impl AsRef<OsStr>) -> Run {
        run(self.command().arg(&file), "")
    }

    /// An operation that prints `number`, if nothing has changed yet.
    pub fn query(self, number: u32) -> String {
        match self.problem {
            Problem::PigeonSwap => format!("3 {number}\n"),
            _ => format!("1 {number} 1\n"),
        }
    }

    /// With more flags, which spaces divide.
    pub fn run_with(self, flags: &str, input: impl AsRef<[u8]>) -> Run {
        run(self.command().args(flags.split_whitespace()), input)
    }

    /// The same command, started by a shell that first runs `setup`.
    pub fn after(self, setup: &str) -> Command {
        let mut shell = piped("bash");
        shell.args(["-c", &format!("{setup}; exec \"$@\""), "bash"]).args(self.words());
        shell
    }

    pub fn shapes(self) -> &'static [Shape] {
        Shape::all(self.problem)
    }

    pub fn input(self, shape: &str, size: u32, count: u32) -> String {
        let shape = self.shapes().iter().find(|found| found.name == shape).unwrap();
        shape.generate(self.problem, size, count, 1).to_string()
    }
}

/// The command as a user types it, such as `collection --append`.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.flags().iter().try_for_each(|flag| write!(f, " {flag}"))
    }
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn new(code: i32, stdout: &str, stderr: &str) -> Self {
        Self { code: Some(code), stdout: stdout.into(), stderr: stderr.into() }
    }

    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    pub fn is_quiet_success(&self) -> bool {
        self.code == Some(0) && self.stderr.is_empty()
    }

    /// The output of a run that must succeed in silence.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// The output of a run that must exit with `code`, and say all of this on standard error.
    #[track_caller]
    pub fn says(&self, code: i32, parts: &[&str]) -> &str {
        assert!(
            self.code == Some(code) && parts.iter().all(|p| self.stderr.contains(p)),
            "{self:?}"
        );
        &self.stdout
    }

    /// The one line of complaint of a run that must exit with `code`.
    #[track_caller]
    pub fn complaint(&self, code: i32) -> &str {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(code), 1), "{self:?}");
        self.stderr.trim_end()
    }
}

/// CI sets `THOROUGH`, and gets the slow cases too.
pub fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some()
}

/// All of the cases in a thorough run. Otherwise the first few are enough.
pub fn few_or_all<T>(few: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().take(if is_thorough() { usize::MAX } else { few })
}

/// A file with these bytes, which lasts as long as the result.
pub fn saved(bytes: impl AsRef<[u8]>) -> tempfile::TempPath {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    file.into_temp_path()
}

/// `order` is `u16::to_le_bytes` or `u16::to_be_bytes`.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Turns a hang into a failure.
pub fn eventually<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    thread::spawn(move || sender.send(work()).ok());
    receiver.recv_timeout(std::time::Duration::from_secs(60)).expect("the program should not hang")
}

pub fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // Cargo's library folders and backtraces would only slow each process down.
    command.env_remove("LD_LIBRARY_PATH").env_remove("RUST_BACKTRACE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    thread::scope(|scope| {
        // A program that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input));
        Run::of(child)
    })
}
