//! What test runners do to a program: keep its input open, make its streams non-blocking, and cap
//! its memory.

#![cfg(unix)]

use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{eventually, Run, PLAIN, TUNED};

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
    for mode in TUNED.into_iter().chain(PLAIN) {
        let [(mut feed, stdin), (mut drain, stdout)] =
            [(); 2].map(|()| UnixStream::pair().unwrap());
        let [stdin, stdout] = [stdin, stdout].map(|stream| {
            stream.set_nonblocking(true).unwrap();
            OwnedFd::from(stream)
        });
        let child = mode.command().stdin(stdin).stdout(stdout).spawn().unwrap();
        // The input comes late, and the output is left to fill up.
        std::thread::spawn(move || {
            sleep(Duration::from_millis(50));
            write!(feed, "99999 300000\n{}", mode.query(99_999).repeat(300_000))
        });
        sleep(Duration::from_millis(200));
        let mut answers = String::new();
        drain.read_to_string(&mut answers).unwrap();
        assert_eq!(Run::of(child), Run::new(0, "", ""));
        assert!(answers == "99999\n".repeat(300_000));
    }
}

/// Closes in on the least cap, in KiB, under which a command succeeds. If it asked for less memory
/// than it needs, it would abort just above that cap.
#[cfg(target_os = "linux")]
fn bisect(attempt: impl Fn(u32) -> Run, caps: std::ops::Range<u32>) {
    let mut refused = caps.start;
    let mut accepted = caps.end;
    while accepted - refused > 256 {
        let cap = (refused + accepted) / 2;
        match attempt(cap) {
            Run { code: Some(0), .. } => accepted = cap,
            run if run.complaint(1).contains("not enough memory") => refused = cap,
            run => panic!("{run:?}"),
        }
    }
    assert!(caps.start < refused && accepted < caps.end, "both outcomes were seen in {caps:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_cap_gives_an_error_that_names_the_need_and_never_an_abort() {
    use crate::common::{few_or_all, run};
    for mode in TUNED.into_iter().chain(few_or_all(2, PLAIN)) {
        let capped = |cap: u32, flags: &str, input: &str| {
            let mut command = mode.after(&format!("ulimit -v {cap}; exec >/dev/null"));
            run(command.args(flags.split_whitespace()), input)
        };
        let mut caps = (1..).map(|step| step * 256);
        let base = caps.find(|&cap| capped(cap, "--version", "").code == Some(0)).unwrap();

        let (size, count) = mode.problem.largest();
        let generate = format!("--generate --size {size} --operations {}", count / 4);
        let busy = mode.input("random", 200_000, 300_000);
        let cases = [
            ("", if mode.is_plain { "1000000 0" } else { "10000000 0" }),
            ("", &busy),
            ("--trace", &mode.input("random", 200_000, 30_000)),
            (&generate, ""),
        ];
        for (flags, input) in &cases[..if mode.is_plain { 2 } else { 4 }] {
            let refusal = capped(base + 768, flags, input);
            let need: u32 = refusal.complaint(1).rsplit(' ').nth(1).unwrap().parse().unwrap();
            let expected = base + need * 1_000_000 / 1024;
            bisect(|cap| capped(cap, flags, input), expected - 4096..expected + 1024);
        }
    }
}
