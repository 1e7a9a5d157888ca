//! The program and every process that it starts, as the supervisor sees them on Unix.
//!
//! Only Linux tells their figures while they run. Elsewhere those come at the end of a run.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use nix::libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
use nix::sys::resource::{getrusage, UsageWho};
use nix::sys::signal::{kill, killpg, SigSet, SIGKILL};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{waitpid, WaitPidFlag};
use nix::unistd::{setsid, Pid};

use super::proc_files::{descendants, Process};
use super::rlimits;
pub use super::rlimits::stack_allowed;
use super::usage::{Limits, Usage};
use super::Ending;

/// A shell passes a signal on as an exit code that is 128 more. Only these, the signals of a fault,
/// are read that way. .NET's launcher gives other such codes when it cannot start a program.
const FAULTS: [i32; 7] = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL as i32, SIGSEGV];

pub struct Processes {
    /// The program itself.
    first: Child,
    tester: Pid,
}

impl Processes {
    pub fn start(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        let tester = Pid::parent();
        // Leave the terminal, so that Ctrl-C and Ctrl-Z reach only the tester.
        setsid()?;
        // Adopt any process whose parent ends, so that it is still counted and killed.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        rlimits::set_for_program(limits);
        let first = command.process_group(0).spawn()?;
        // `pkill` may find the supervisor too, which must live to end the program.
        SigSet::all().thread_block()?;
        Ok(Self { first, tester })
    }

    /// Whether the program itself has ended.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.first.try_wait()?.is_some())
    }

    /// Whether the tester has gone.
    pub fn is_abandoned(&self) -> bool {
        Pid::parent() != self.tester
    }

    /// Raises the figures to what all the processes have used by now.
    pub fn measure(&self, used: &mut Usage) {
        let all = descendants();
        used.time = used.time.max(all.iter().map(|process| process.time).sum());
        let owners = all.iter().filter(|process| !process.borrows_memory(&all));
        used.memory = used.memory.max(owners.filter_map(Process::memory).sum());
        let stack = all.iter().filter_map(Process::stack).max().unwrap_or(0);
        if stack > used.stack {
            used.stack = stack;
            used.stack_grew_at = used.time;
        }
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
        let microseconds = (total.user_time() + total.system_time()).num_microseconds();
        let unit: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
        used.set_final_time(Duration::from_micros(microseconds as u64));
        used.memory = used.memory.max(total.max_rss() as u64 * unit);
        Ok(status)
    }
}

pub fn ending(status: ExitStatus) -> Ending {
    let passed_on = status.code().map(|code| code - 128).filter(|signal| FAULTS.contains(signal));
    match status.signal().or(passed_on) {
        // macOS sends SIGSEGV only if nothing at all is mapped at the address.
        Some(SIGSEGV | SIGBUS) => Ending::BadAccess,
        Some(SIGABRT) => Ending::Abort,
        Some(_) => Ending::OtherCrash,
        None => Ending::Exited,
    }
}

pub fn status_to_number(status: ExitStatus) -> u32 {
    status.into_raw() as u32
}

pub fn status_from_number(number: u32) -> ExitStatus {
    ExitStatus::from_raw(number as i32)
}
