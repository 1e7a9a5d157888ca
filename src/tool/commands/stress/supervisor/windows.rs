//! On Windows std sees only the program itself, and has no figures for it. Wall time stands in.

use std::io;
use std::ops::Range;
use std::os::windows::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use win32job::{Job, JobError};

use super::usage::{Limits, Usage};
use super::Ending;

const ACCESS_VIOLATION: u32 = 0xc000_0005;
const STACK_OVERFLOW: u32 = 0xc000_00fd;
const DLL_NOT_FOUND: u32 = 0xc000_0135;
const ENTRY_POINT_NOT_FOUND: u32 = 0xc000_0139;
const INVALID_IMAGE_FORMAT: u32 = 0xc000_007b;
const CONTROL_C_EXIT: u32 = 0xc000_013a;
/// The statuses of exceptions. Those above are exit codes such as -1.
const EXCEPTIONS: Range<u32> = 0x8000_0000..0xf000_0000;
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
        match self.first.try_wait()? {
            Some(status) => Ok(status),
            // `kill` leaves the exit code 1, which would look like the program's own.
            None => self.first.kill().map(|()| ExitStatus::from_raw(CONTROL_C_EXIT)),
        }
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
    match status_to_number(status) {
        ACCESS_VIOLATION => Ending::BadAccess,
        STACK_OVERFLOW => Ending::StackOverflow,
        // The loader gave up, as a shell does with an exit code.
        DLL_NOT_FOUND | ENTRY_POINT_NOT_FOUND | INVALID_IMAGE_FORMAT => Ending::Exited,
        status if EXCEPTIONS.contains(&status) => Ending::OtherCrash,
        _ => Ending::Exited,
    }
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
