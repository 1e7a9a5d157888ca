//! The channel from the supervisor to the tester.

use std::io::{Error, ErrorKind};

use super::{crash, seconds};
use crate::tool::commands::stress::supervisor::message::{read_report, write_report};
use crate::tool::commands::stress::supervisor::{usage::Usage, Run};

/// No two figures are the same, so none can stand in for another.
#[test]
fn a_run_keeps_every_figure_and_both_streams() {
    let [time, idle_time, unseen_time, stack_grew_at] = [1.5, 2.5, 0.25, 0.75].map(seconds);
    let used =
        Usage { time, idle_time, unseen_time, memory: 7, output: 8, stack: 9, stack_grew_at };
    let sent = Run { used, output: b"1\n2\n".into(), errors: b"\xff\n".into(), ..crash() };
    let mut channel = Vec::new();
    write_report(&Ok(sent.clone()), &mut channel).unwrap();
    let run = read_report(&channel[..]).unwrap();
    assert_eq!((run.status, run.used), (sent.status, used));
    assert_eq!((run.output, run.errors), (sent.output, sent.errors));
}

#[test]
fn an_error_keeps_its_kind_and_its_words() {
    for (sent, received) in
        [(ErrorKind::OutOfMemory, ErrorKind::OutOfMemory), (ErrorKind::WriteZero, ErrorKind::Other)]
    {
        // A file's name may look like the figures of a run.
        let words = "0 0 0 0 0 0 0 0 0\nis missing";
        let mut channel = Vec::new();
        write_report(&Err(Error::new(sent, words)), &mut channel).unwrap();
        let error = read_report(&channel[..]).err().unwrap();
        assert_eq!((error.kind(), error.to_string()), (received, words.into()));
    }
}
