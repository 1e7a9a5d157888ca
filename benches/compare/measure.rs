//! Runs one process, for its answers or for its time and memory.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fmt};

use crate::Result;

/// The benchmark starts itself with this, as the stopwatch.
const STOPWATCH: &str = "--as-stopwatch";

#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    args: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub seconds: f64,
    /// NaN where the system does not tell.
    pub peak_bytes: f64,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>, args: &[&str]) -> Self {
        Self { path: path.into(), args: args.iter().map(|&arg| arg.into()).collect() }
    }

    pub fn answers(&self, input: &Path) -> Result<Vec<u32>> {
        let text = self.output(Command::new(&self.path).args(&self.args), input)?;
        let answers =
            text.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>();
        answers.map_err(|_| format!("{self} prints something other than numbers").into())
    }

    /// A child's peak memory starts at its parent's, so a small process of its own starts it.
    pub fn measure(&self, input: &Path) -> Result<Sample> {
        let mut stopwatch = Command::new(env::current_exe()?);
        let text = self.output(stopwatch.arg(STOPWATCH).arg(&self.path).args(&self.args), input)?;
        let (seconds, peak_bytes) = text.trim().split_once(' ').ok_or("the stopwatch failed")?;
        Ok(Sample { seconds: seconds.parse()?, peak_bytes: peak_bytes.parse()? })
    }

    fn output(&self, command: &mut Command, input: &Path) -> Result<String> {
        let output = command.stdin(File::open(input)?).stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| format!("cannot run {self}: {error}"))?;
        if !output.status.success() {
            return Err(format!("{self} failed ({})", output.status).into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))
    }
}

/// Acts as the stopwatch, if this process was started as one.
pub fn serve() -> Option<Result<()>> {
    (env::args_os().nth(1)? == STOPWATCH).then(stopwatch)
}

fn stopwatch() -> Result<()> {
    let mut args = env::args_os().skip(2);
    let mut command = Command::new(args.next().ok_or("no program to time")?);
    command.args(args).stdout(Stdio::null());
    let start = Instant::now();
    let status = command.status()?;
    println!("{} {}", start.elapsed().as_secs_f64(), peak_bytes()?);
    if status.success() {
        Ok(())
    } else {
        Err(status.to_string().into())
    }
}

#[cfg(unix)]
fn peak_bytes() -> Result<f64> {
    use nix::sys::resource::{getrusage, UsageWho};
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Ok(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * unit)
}

#[cfg(not(unix))]
fn peak_bytes() -> Result<f64> {
    Ok(f64::NAN)
}
