//! On Windows std sees only the program itself, and has no figures for it. Wall time stands in.

use std::io;
use std::os::windows::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use win32job::{Job, JobError};

use super::usage::{Limits, Usage};
use super::Ending;

const CONTROL_C_EXIT: u32 = 0xc000_013a;
/// The job's flag that ends a crashing program at once, without Windows Error Reporting.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const SEM_FAILCRITICALERRORS: u32 = 0x1;

#[link(name = "kernel32")]
extern "system" {
    fn SetErrorMode(mode: u32) -> u32;
}

pub struct Processes {
    first: Child,
    start: Instant,
}

impl Processes {
    pub fn start(command: &mut Command, _: &Limits) -> io::Result<Self> {
        end_descendants_at_exit().map_err(io::Error::other)?;
        // A program inherits this mode. Without it, a missing DLL shows a dialog and waits.
        // SAFETY: the call takes a number, and changes only a setting of this process.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS) };
        Ok(Self { first: command.spawn()?, start: Instant::now() })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.first.try_wait()?.is_some())
    }

    pub fn is_abandoned(&self) -> bool {
        false
    }

    pub fn measure(&self, used: &mut Usage) {
        used.time = self.start.elapsed();
    }

    pub fn end(mut self, used: &mut Usage) -> io::Result<ExitStatus> {
        used.set_final_time(self.start.elapsed());
        if let Some(status) = self.first.try_wait()? {
            return Ok(status);
        }
        // The kill takes effect later. Until then the program may write, and move the offset.
        self.first.kill().and(self.first.wait())?;
        // It leaves the exit code 1, which would look like the program's own.
        Ok(ExitStatus::from_raw(CONTROL_C_EXIT))
    }
}

/// Puts the supervisor, and so all that it starts, into a job that is killed when it exits.
/// Otherwise a loop under `cmd /c` would run on, and hold the tester's own streams open.
fn end_descendants_at_exit() -> Result<(), JobError> {
    let job = Job::create()?;
    let mut limits = job.query_extended_limit_info()?;
    limits.limit_kill_on_job_close();
    limits.0.BasicLimitInformation.LimitFlags |= DIE_ON_UNHANDLED_EXCEPTION;
    job.set_extended_limit_info(&mut limits)?;
    job.assign_current_process()?;
    // Closing the job now would kill the supervisor too.
    std::mem::forget(job);
    Ok(())
}

pub fn ending(status: ExitStatus) -> Ending {
    super::windows_status::ending(status_to_number(status))
}

pub fn status_to_number(status: ExitStatus) -> u32 {
    status.code().expect("every status on Windows is a code") as u32
}

pub fn status_from_number(number: u32) -> ExitStatus {
    ExitStatus::from_raw(number)
}

/// The program's stack is what it was linked with, which is not known here.
pub fn stack_allowed() -> Option<u64> {
    None
}
