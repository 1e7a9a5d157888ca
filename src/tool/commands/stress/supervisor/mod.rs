//! Runs the user's program once, under a small process of its own: a second copy of this binary.
//!
//! A child's peak memory starts at its parent's, so the tester, which holds large inputs, cannot be
//! the parent. And the supervisor enforces the limits even if the tester is suspended or killed.
//!
//! The program's three streams are temporary files. So nothing can block, whether or not it reads.

mod advice;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod processes;
pub mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use self::processes::Processes;
pub use self::usage::Usage;
use crate::tool::streams::{duplicate, tell};

/// The first argument of a supervisor. The limits follow, and then the program.
const FLAG: &str = "--as-supervisor";
/// Standard error is emptied whenever it grows past this. Only its end is ever shown.
const MAX_ERRORS: u64 = 16 << 20;
const SHOWN_ERRORS: u64 = 4096;
/// The usual wait between two looks at the program.
const PAUSE: Duration = Duration::from_millis(10);

pub struct Run {
    pub used: Usage,
    /// How it ended, in std's words, unless that was with exit code 0.
    pub crash: Option<String>,
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub errors: String,
}

/// The tester's side: starts a supervisor, and reads its report.
pub fn run(program: &[OsString], input: &str, limits: Usage) -> io::Result<Run> {
    let (stdin, stdout) = (scratch(input)?, scratch("")?);
    // On Linux this name still works if the binary is replaced during a long run.
    let this =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut supervisor = Command::new(this);
    supervisor.args([FLAG, &limits.to_string()]).args(program).stdin(stdin);
    let ended = supervisor.stdout(stdout.try_clone()?).stderr(Stdio::piped()).output()?;
    let report = String::from_utf8_lossy(&ended.stderr);
    let parts: Vec<&str> = report.splitn(3, '\n').collect();
    let (Some(used), &[_, crash, errors]) = (Usage::parse(parts[0]), &parts[..]) else {
        let killed = format!("the program's supervisor ended with {}", ended.status);
        return Err(io::Error::other(if report.is_empty() { killed } else { report.into() }));
    };
    let crash = (!crash.is_empty()).then(|| crash.into());
    Ok(Run { used, crash, output: read(&stdout, 0, limits.output as u64)?, errors: errors.into() })
}

/// Acts as a supervisor, if this process was started as one. It reports on standard error.
pub fn serve() -> Option<ExitCode> {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, limits, program, arguments @ ..] = &args[..] else { return None };
    let limits = Usage::parse(limits.to_str()?).filter(|_| flag == FLAG)?;
    let report = supervise(Command::new(program).args(arguments), limits);
    tell(&report.unwrap_or_else(|error| error.to_string()));
    Some(ExitCode::SUCCESS)
}

/// Returns the report: a line of usage, a line for a crash, and the end of standard error.
fn supervise(command: &mut Command, limits: Usage) -> io::Result<String> {
    let (output, mut errors) = (duplicate(io::stdout())?, scratch("")?);
    let (start, mut used) = (Instant::now(), Usage::default());
    let mut processes = Processes::start(command.stderr(errors.try_clone()?), limits.time)
        .map_err(|error| io::Error::other(advice::cannot_start(command.get_program(), &error)))?;
    while !used.must_stop(&limits) && !processes.is_abandoned() {
        thread::sleep((start.elapsed() / 8).clamp(PAUSE / 100, PAUSE));
        // A program that gets a twentieth of a busy core is not idle.
        used.idle_time = used.idle_time.max(start.elapsed().as_secs_f64() - 20.0 * used.time);
        if processes.first.try_wait()?.is_some() {
            break;
        } else if start.elapsed() > PAUSE {
            let before = Instant::now();
            processes.measure(&mut used);
            // Measuring a large program is slow, and should not take a core for itself.
            thread::sleep(before.elapsed() * 3);
            used.output = output.metadata()?.len() as f64;
            if errors.metadata()?.len() > MAX_ERRORS {
                errors.set_len(0).and(errors.rewind())?;
            }
        }
    }
    let status = processes.end(&mut used)?;
    used.output = output.metadata()?.len() as f64;
    let last = read(&errors, errors.metadata()?.len().saturating_sub(SHOWN_ERRORS), SHOWN_ERRORS)?;
    // If the folder is full, the program may have lost answers through no fault of its own.
    errors.write_all(&[0; 1 << 16]).map_err(blame_folder)?;
    let crash = if status.success() { String::new() } else { status.to_string() };
    Ok(format!("{used}\n{crash}\n{}", String::from_utf8_lossy(&last)))
}

/// A temporary file that holds this text, open at its start.
fn scratch(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile().map_err(blame_folder)?;
    file.write_all(text.as_bytes()).and(file.rewind()).map_err(blame_folder)?;
    Ok(file)
}

fn blame_folder(error: io::Error) -> io::Error {
    let folder = env::temp_dir();
    io::Error::other(format!("cannot write in the temporary folder {}: {error}", folder.display()))
}

fn read(mut file: &File, start: u64, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(len).read_to_end(&mut bytes)?;
    Ok(bytes)
}
