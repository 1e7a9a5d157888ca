//! What the tester and its supervisor tell each other.
//!
//! The limits are one argument. The report begins with one byte. If that is `RUN`, a line of
//! figures follows, and then what the program wrote to standard output and to standard error.
//! Otherwise it is an index into `KINDS`, and the error's message follows.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::time::Duration;

use super::processes::{status_from_number, status_to_number};
use super::usage::{Limits, Usage};
use super::Run;

const RUN: u8 = u8::MAX;
/// An error of any other kind crosses as the first.
const KINDS: [ErrorKind; 2] = [ErrorKind::Other, ErrorKind::OutOfMemory];

pub fn write_limits(limits: &Limits) -> String {
    join(&[nanoseconds(limits.time), nanoseconds(limits.idle_time), limits.memory, limits.output])
}

pub fn read_limits(text: &str) -> Option<Limits> {
    let [time, idle_time, memory, output] = split(text)?;
    let [time, idle_time] = [time, idle_time].map(Duration::from_nanos);
    Some(Limits { time, idle_time, memory, output })
}

pub fn write_report(report: &io::Result<Run>, mut channel: impl Write) -> io::Result<()> {
    let run = match report {
        Ok(run) => run,
        Err(error) => {
            let kind = KINDS.iter().position(|&kind| kind == error.kind()).unwrap_or(0);
            channel.write_all(&[kind as u8])?;
            return write!(channel, "{error}");
        }
    };
    let figures = [
        status_to_number(run.status).into(),
        nanoseconds(run.used.time),
        nanoseconds(run.used.idle_time),
        nanoseconds(run.used.unseen_time),
        run.used.memory,
        run.used.output,
        run.used.stack,
        nanoseconds(run.used.stack_grew_at),
        run.output.len() as u64,
        run.errors.len() as u64,
    ];
    channel.write_all(&[RUN])?;
    channel.write_all((join(&figures) + "\n").as_bytes())?;
    channel.write_all(&run.output)?;
    channel.write_all(&run.errors)?;
    channel.flush()
}

/// Leaves out what the tester finds out for itself.
pub fn read_report(mut channel: impl BufRead) -> io::Result<Run> {
    let tag = read_bytes(&mut channel, 1)?[0];
    if let Some(&kind) = KINDS.get(usize::from(tag)) {
        return Err(io::Error::new(kind, io::read_to_string(channel)?));
    }
    let mut line = String::new();
    channel.read_line(&mut line)?;
    let [status, time, idle_time, unseen_time, memory, output, stack, stack_grew_at, output_len, errors_len] =
        split(&line).ok_or(ErrorKind::InvalidData)?;
    let [time, idle_time, unseen_time, stack_grew_at] =
        [time, idle_time, unseen_time, stack_grew_at].map(Duration::from_nanos);
    Ok(Run {
        status: status_from_number(status as u32),
        used: Usage { time, idle_time, unseen_time, memory, output, stack, stack_grew_at },
        output: read_bytes(&mut channel, output_len)?,
        errors: read_bytes(&mut channel, errors_len)?,
        ..Run::default()
    })
}

fn read_bytes(channel: &mut impl Read, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    bytes.try_reserve_exact(len as usize).map_err(|_| ErrorKind::OutOfMemory)?;
    bytes.resize(len as usize, 0);
    channel.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos() as u64
}

fn join(figures: &[u64]) -> String {
    figures.iter().map(u64::to_string).collect::<Vec<String>>().join(" ")
}

fn split<const N: usize>(line: &str) -> Option<[u64; N]> {
    let figures: Result<Vec<u64>, _> = line.split_whitespace().map(str::parse).collect();
    figures.ok()?.try_into().ok()
}
