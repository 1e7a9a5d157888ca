//! Runs the user's program once, under a small process of its own: a second copy of this binary.
//!
//! A child's peak memory starts at its parent's, so the tester, which holds large inputs, cannot be
//! the parent. And the supervisor enforces the limits even if the tester is suspended or killed.
//!
//! The program's three streams are files, so it need not read, and nothing that it writes is held up.

mod advice;
pub mod errors;
pub mod message;
#[cfg(unix)]
pub mod proc_files;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod processes;
#[cfg(unix)]
mod rlimits;
mod scratch;
pub mod usage;
mod watch;
#[cfg(any(windows, test))]
pub mod windows_status;

use std::env;
use std::ffi::OsString;
use std::fs::FileTimes;
use std::io::{self, BufReader, Seek};
use std::path::PathBuf;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant, UNIX_EPOCH};

use self::usage::{Limits, Usage};

/// The first argument of a supervisor. The limits follow, and then the program.
const FLAG: &str = "--as-supervisor";

/// One run of a program, to its end or to a limit.
#[derive(Clone, Default)]
pub struct Run {
    pub status: ExitStatus,
    pub used: Usage,
    /// The bytes that its stack could grow to, where that is known.
    pub stack_allowed: Option<u64>,
    /// Whether its standard input's offset has moved, or that file's access time has changed.
    pub has_touched_input: bool,
    /// How long the tester waited for it.
    pub elapsed: Duration,
    /// Its standard output, up to the limit.
    pub output: Vec<u8>,
    /// Its standard error, without the middle if there were many megabytes.
    pub errors: Vec<u8>,
}

/// What a status says of how a program ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// It touched memory that is not its own. On Unix a stack overflow ends like this too.
    BadAccess,
    /// It aborted, as C's library does when it finds its heap damaged.
    Abort,
    /// Only Windows has a status for this.
    StackOverflow,
    /// Any other signal, or any other of the statuses that Windows gives a crash.
    OtherCrash,
    /// It ended with an ordinary exit code, which may be 0.
    Exited,
}

/// The tester's side: starts a supervisor, and reads its report.
pub fn run(program: &[OsString], input: &str, limits: &Limits) -> io::Result<Run> {
    let start = Instant::now();
    let mut input = scratch::create(scratch::INPUT, input.as_bytes())?;
    // Mapping the input, or opening `/dev/stdin`, moves no offset here. It does set the access
    // time, which is put far back so that any change shows.
    let _ = input.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
    let accessed = input.metadata()?.accessed()?;
    // The report has the supervisor's standard output to itself. Standard error would not do,
    // since the system's loader writes its warnings there.
    let mut supervisor = Command::new(this_binary()?)
        .args([FLAG, &message::write_limits(limits)])
        .args(program)
        .stdin(input.try_clone()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let channel = supervisor.stdout.take().expect("standard output is piped");
    let report = message::read_report(BufReader::new(channel));
    let status = supervisor.wait()?;
    if !status.success() {
        return Err(io::Error::other(format!("the program's supervisor ended with {status}")));
    }
    Ok(Run {
        stack_allowed: processes::stack_allowed(),
        has_touched_input: input.stream_position()? > 0
            || input.metadata()?.accessed()? != accessed,
        elapsed: start.elapsed(),
        ..report?
    })
}

fn this_binary() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") {
        // This name still works if the binary is replaced during a long run.
        return Ok("/proc/self/exe".into());
    }
    env::current_exe()
}

/// Acts as a supervisor, if this process was started as one.
pub fn serve() -> Option<ExitCode> {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, limits, program, arguments @ ..] = &args[..] else { return None };
    if flag != FLAG {
        return None;
    }
    let limits = message::read_limits(limits.to_str()?)?;
    let report = watch::run(Command::new(program).args(arguments), &limits);
    // This fails only if the tester has stopped listening.
    let _ = message::write_report(&report, io::stdout());
    Some(ExitCode::SUCCESS)
}
