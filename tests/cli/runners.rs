//! What test runners do to a program: keep its input open, and make its streams non-blocking.

#![cfg(unix)]

use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::thread::{self, sleep};
use std::time::Duration;

use crate::common::{eventually, Mode, Run, PLAIN, TUNED};

#[test]
fn the_last_operation_ends_the_program_though_the_pipe_stays_open() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        for (line_end, rest) in [("\n", ""), ("\r", ""), (" ", ""), ("\n", "7 7 7\n"), ("\n", "7")]
        {
            let mut child = mode.command().spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let input = format!("3 1\n{}", mode.query(2)).replace('\n', line_end) + rest;
            stdin.write_all(input.as_bytes()).unwrap();
            let run = eventually(|| Run::of(child));
            assert_eq!((run.code, run.stdout.as_str()), (Some(0), "2\n"));
            let warns = !rest.is_empty() && TUNED.contains(&mode);
            assert_eq!(run.stderr.contains("line 3: data left over"), warns, "{run:?}");
            assert_eq!(run.stderr.is_empty(), !warns);
        }
    }
}

#[test]
fn non_blocking_streams_lose_no_answer() {
    thread::scope(|scope| {
        for mode in TUNED.into_iter().chain(PLAIN) {
            scope.spawn(move || assert_waits_for_its_streams(mode));
        }
    });
}

fn assert_waits_for_its_streams(mode: Mode) {
    let [(mut feed, stdin), (mut drain, stdout)] = [(); 2].map(|()| UnixStream::pair().unwrap());
    let [stdin, stdout] = [stdin, stdout].map(|stream| {
        stream.set_nonblocking(true).unwrap();
        OwnedFd::from(stream)
    });
    let child = mode.command().stdin(stdin).stdout(stdout).spawn().unwrap();
    // The input comes late, and the output is left to fill up.
    thread::spawn(move || {
        sleep(Duration::from_millis(50));
        write!(feed, "99999 300000\n{}", mode.query(99_999).repeat(300_000))
    });
    sleep(Duration::from_millis(200));
    let mut answers = String::new();
    drain.read_to_string(&mut answers).unwrap();
    assert_eq!(Run::of(child), Run::new(0, "", ""));
    assert!(answers == "99999\n".repeat(300_000));
}
