//! The supervisor's side: starts the program, and looks at it until it ends or breaks a limit.

use std::fs::File;
use std::io;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::processes::Processes;
use super::usage::{Limits, Usage};
use super::{advice, errors, scratch, Run};

/// The usual wait between two looks at the program.
const PAUSE: Duration = Duration::from_millis(10);
/// A program is not idle while it gets one part in this many of a busy core.
const LEAST_SHARE: u32 = 20;

/// The program inherits standard input.
pub fn run(command: &mut Command, limits: &Limits) -> io::Result<Run> {
    let output = scratch::create(scratch::OUTPUT, &[])?;
    let errors = errors::create()?;
    command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let mut processes = Processes::start(command, limits)
        .map_err(|error| advice::cannot_start(command.get_program(), &error))?;

    let mut used = Usage::default();
    let watched = watch(&mut processes, limits, &mut used, &output, &errors);
    // The program must be ended even if watching it has failed.
    let status = processes.end(&mut used)?;
    watched?;

    used.output = scratch::len(&output)?;
    let run = Run {
        status,
        used,
        output: scratch::read(&output, 0..limits.output)?,
        errors: errors::read(&errors)?,
        ..Run::default()
    };
    scratch::check_size(scratch::OUTPUT, &output)?;
    scratch::check_size(scratch::ERRORS, &errors)?;
    scratch::check_room()?;
    Ok(run)
}

fn watch(
    processes: &mut Processes,
    limits: &Limits,
    used: &mut Usage,
    output: &File,
    errors: &File,
) -> io::Result<()> {
    let start = Instant::now();
    let mut measuring_time = Duration::ZERO;
    while limits.broken_by(used).is_none() && !processes.is_abandoned() {
        // Most runs are over in a millisecond, so the first pauses are short.
        let pause = (start.elapsed() / 8).clamp(PAUSE / 100, PAUSE);
        // Measuring a large program is slow, and should not take a core for itself.
        thread::sleep(pause + 3 * measuring_time);
        let idle_time = start.elapsed().saturating_sub(LEAST_SHARE * used.time);
        used.idle_time = used.idle_time.max(idle_time);
        if processes.has_ended()? {
            break;
        }
        if start.elapsed() > PAUSE {
            let before = Instant::now();
            processes.measure(used);
            measuring_time = before.elapsed();
            used.output = scratch::len(output)?;
            errors::trim(errors)?;
        }
    }
    Ok(())
}
