//! The pipe behind standard error, with a shell at its other end.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use super::seconds;
use crate::tool::commands::stress::supervisor::errors::Errors;

fn start(script: &str) -> (Child, Errors) {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = shell.spawn().unwrap();
    let errors = Errors::new(child.stderr.take().unwrap()).unwrap();
    (child, errors)
}

#[test]
fn a_flood_keeps_8_mb_at_each_end() {
    let (mut child, mut errors) =
        start("{ printf first; head -c 20000000 /dev/zero; printf last; } >&2");
    while child.try_wait().unwrap().is_none() {
        errors.collect_for(seconds(0.001)).unwrap();
    }
    let kept = errors.finish().unwrap();
    assert!(kept.starts_with(b"first") && kept.ends_with(b"last"));
    assert_eq!((kept.len(), kept[8 << 20]), ((16 << 20) + 1, b'\n'));
}

/// The shell tells on its standard output when it has spoken. Then it waits, or writes on.
#[test]
fn a_process_that_keeps_the_pipe_open_is_not_waited_for() {
    for then in ["read never", "exec yes >&2"] {
        let (mut child, errors) = start(&format!("echo words >&2; echo; {then}"));
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        assert!(errors.finish().unwrap().starts_with(b"words\n"));
        child.wait().unwrap();
    }
}
