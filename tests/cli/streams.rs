//! Pipes and terminals: prompt answers, endless input, and output that fails.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::thread;

use crate::common::{eventually, utf16, Run, PIGEON_SWAP, PLAIN, TUNED};

/// Writes `start`, and then `repeated` for as long as the child listens.
fn feed_forever(mut child: Child, start: &'static str, repeated: &str) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let block = repeated.repeat(10_000);
    thread::spawn(move || -> std::io::Result<()> {
        stdin.write_all(start.as_bytes())?;
        loop {
            stdin.write_all(block.as_bytes())?;
        }
    });
    eventually(|| Run::of(child))
}

#[test]
fn each_answer_comes_before_the_next_operation_is_sent() {
    for mode in TUNED {
        for wide in [false, true] {
            let mut child = mode.command().spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            let mut send = move |text: &str| {
                let bytes = if wide { utf16(text, u16::to_le_bytes) } else { text.into() };
                bytes.chunks(1).for_each(|byte| stdin.write_all(byte).unwrap());
            };
            eventually(move || {
                send("\u{feff}20 3\n");
                for number in [12, 7, 20] {
                    send(&mode.query(number));
                    assert_eq!(lines.next().unwrap().unwrap(), number.to_string());
                }
            });
            assert_eq!(Run::of(child), Run::new(0, "", ""));
        }
    }
}

#[test]
#[cfg(unix)]
fn at_a_terminal_the_last_operation_or_one_ctrl_d_ends_the_program() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        // The last line is meant for the shell, so it is not data left over.
        let whole = format!("3 2\n{}{}ls\n", mode.query(3), mode.query(1));
        for (keys, code, answers) in [(whole.as_str(), 0, "3\n1\n"), ("\x04", 1, "")] {
            let terminal = nix::pty::openpty(None, None).unwrap();
            let child = mode.command().stdin(terminal.slave).spawn().unwrap();
            let mut keyboard = std::fs::File::from(terminal.master);
            keyboard.write_all(keys.as_bytes()).unwrap();
            let run = eventually(|| Run::of(child));
            assert_eq!((run.code, run.stdout.as_str()), (Some(code), answers));
            assert_eq!(run.stderr.is_empty(), code == 0, "{run:?}");
        }
    }
}

#[test]
fn an_endless_token_is_refused() {
    for mode in TUNED {
        for byte in ["0", "9", "x", "\0", "\x1a"] {
            let run = feed_forever(mode.command().spawn().unwrap(), "5 1\n", byte);
            run.says(1, &["line 2: found \"", "...\" (too long)"]);
            assert_eq!(run.stderr.lines().count(), 1);
        }
    }
    let run = feed_forever(PIGEON_SWAP.plain().command().spawn().unwrap(), "5 1\n", "9");
    assert!(run.complaint(1).contains("without --plain"));
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        let mut child = mode.command().spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(feed_forever(child, "5 4294967295\n", &mode.query(1)), Run::new(0, "", ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    use crate::common::run;
    use std::fs::File;
    for mode in TUNED.into_iter().chain(PLAIN) {
        for args in [&[][..], &["--source"], &["--help"]] {
            // A full device, and a file that is open only for reading.
            for output in [File::options().write(true).open("/dev/full"), File::open("/dev/null")] {
                let input = format!("5 1\n{}", mode.query(1));
                let run = run(mode.command().args(args).stdout(output.unwrap()), input);
                assert!(run.complaint(1).contains("cannot write the output: "));
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn input_that_cannot_be_read_is_not_blamed() {
    for mode in TUNED.into_iter().chain(PLAIN) {
        let folder = std::fs::File::open("/").unwrap();
        let run = Run::of(mode.command().stdin(folder).spawn().unwrap());
        assert!(run.complaint(1).contains("cannot read standard input: "), "{run:?}");
    }
}

/// A socket that is closed with data unread makes the other end's next read fail.
#[test]
#[cfg(target_os = "linux")]
fn a_read_that_fails_midway_is_named_and_loses_no_answer() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    for mode in TUNED.into_iter().chain(PLAIN) {
        let (mut feed, mut stdin) = UnixStream::pair().unwrap();
        write!(stdin, "unread").unwrap();
        write!(feed, "5 2\n{}", mode.query(2)).unwrap();
        drop(feed);
        let run = Run::of(mode.command().stdin(OwnedFd::from(stdin)).spawn().unwrap());
        assert_eq!(run.says(1, &["cannot read standard input: "]), "2\n");
    }
}

#[test]
fn an_endless_line_is_refused_by_the_strict_reader() {
    for (flags, code) in [(&["--check"][..], 1), (&["--stress", "--input=-", "missing"], 2)] {
        for (start, repeated) in [("", "1 "), ("5 1\n3", " "), ("5 1\n3 1\n", "\r\n")] {
            let child = PIGEON_SWAP.command().args(flags).spawn().unwrap();
            assert!(feed_forever(child, start, repeated).complaint(code).contains("over 16 MB"));
        }
    }
    let longest = format!("1 1\n3 1{}\n", " ".repeat((16 << 20) - 4));
    PIGEON_SWAP.run_with("--check", longest).answers();
}

#[test]
#[cfg(unix)]
fn a_cap_on_the_size_of_files_is_named_with_exit_2() {
    let output = crate::common::saved("");
    let input = format!("1 2000\n{}", "3 1\n".repeat(2000));
    for flags in ["", "--plain", "--trace", "--source", "--generate --operations 2000"] {
        let mut command = PIGEON_SWAP.after("ulimit -f 1; exec >\"$OUTPUT\"");
        command.env("OUTPUT", &output).args(flags.split_whitespace());
        let mentions = ["cannot write the file behind standard output", "ulimit -f"];
        crate::common::run(&mut command, &input).says(2, &mentions);
    }
}
