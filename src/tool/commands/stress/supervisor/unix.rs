//! The program and every process that it starts, as the supervisor sees them on Unix.
//!
//! Only Linux has the `/proc` that is read here. Elsewhere the figures come at the end of a run.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{kill, killpg, SigSet, SIGKILL};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{waitpid, WaitPidFlag};
use nix::unistd::{setsid, Pid};

use super::usage::Usage;

const JUDGES_STACK: u64 = 1 << 30;
/// `/proc` counts CPU time in hundredths of a second.
const TICK: f64 = 0.01;

pub struct Processes {
    /// The program itself.
    pub first: Child,
    tester: Pid,
}

impl Processes {
    pub fn start(command: &mut Command, time_limit: f64) -> io::Result<Self> {
        let tester = Pid::parent();
        // Leave the terminal, so that Ctrl-C and Ctrl-Z reach only the tester.
        setsid()?;
        // Adopt any process whose parent ends, so that it is still counted and killed.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        set_limit(Resource::RLIMIT_STACK, JUDGES_STACK);
        // A last resort, in case the supervisor is killed.
        set_limit(Resource::RLIMIT_CPU, time_limit as u64 + 2);
        let first = command.process_group(0).spawn()?;
        // `pkill` may find the supervisor too, which must live to end the program.
        SigSet::all().thread_block()?;
        Ok(Self { first, tester })
    }

    /// Whether the tester has gone.
    pub fn is_abandoned(&self) -> bool {
        Pid::parent() != self.tester
    }

    /// Raises the time and the memory to what all the processes have used by now.
    pub fn measure(&self, used: &mut Usage) {
        let all = descendants();
        used.time = used.time.max(all.iter().map(|process| process.time).sum());
        used.memory = used.memory.max(all.iter().filter_map(Process::memory).sum());
    }

    /// Kills what is left, and completes the figures. Returns how the program itself ended.
    pub fn end(mut self, used: &mut Usage) -> io::Result<ExitStatus> {
        let _ = killpg(Pid::from_raw(self.first.id() as i32), SIGKILL);
        let status = self.first.kill().and(self.first.wait())?;
        // This fails once no child is left. Each one that dies leaves us its own children.
        while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
            let killed = descendants().into_iter().flat_map(|process| kill(process.id, SIGKILL));
            if killed.count() == 0 || waitpid(None, None).is_err() {
                break;
            }
        }
        let total = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
        let microseconds = (total.user_time() + total.system_time()).num_microseconds();
        used.time = used.time.max(microseconds as f64 / 1e6);
        used.memory = used.memory.max(total.max_rss() as f64 * unit);
        Ok(status)
    }
}

/// Sets a limit that the program inherits, as near to `wanted` as the system allows.
fn set_limit(resource: Resource, wanted: u64) {
    let _ = getrlimit(resource).and_then(|(_, most)| setrlimit(resource, wanted.min(most), most));
}

struct Process {
    id: Pid,
    parent: Pid,
    /// Its CPU time, with that of its children that have ended.
    time: f64,
}

impl Process {
    fn read(entry: io::Result<fs::DirEntry>) -> Option<Self> {
        let id = Pid::from_raw(entry.ok()?.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The fields follow a name in brackets, which may hold any bytes.
        let fields = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = fields.split_whitespace().collect();
        let ticks: f64 = fields.get(11..15)?.iter().flat_map(|field| field.parse::<f64>()).sum();
        Some(Self { id, parent: Pid::from_raw(fields[1].parse().ok()?), time: ticks * TICK })
    }

    /// The bytes that it really occupies. A page that several processes share is divided among them.
    fn memory(&self) -> Option<f64> {
        let figure = |file: &str, name: &str| -> Option<f64> {
            let text = fs::read_to_string(format!("/proc/{}/{file}", self.id)).ok()?;
            text.split_once(name)?.1.split_whitespace().next()?.parse().ok()
        };
        Some(1024.0 * figure("smaps_rollup", "\nPss:").or_else(|| figure("status", "\nVmRSS:"))?)
    }
}

fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten();
    let mut others: Vec<Process> = entries.filter_map(Process::read).collect();
    let (mut found, this) = (Vec::<Process>::new(), Pid::this());
    let is_ours = |id: Pid, found: &[Process]| id == this || found.iter().any(|one| one.id == id);
    while let Some(index) = others.iter().position(|other| is_ours(other.parent, &found)) {
        found.push(others.swap_remove(index));
    }
    found
}
