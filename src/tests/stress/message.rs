//! The channel from the supervisor to the tester.

use std::io::{Error, ErrorKind};

use crate::tool::commands::stress::supervisor::message::{read_report, write_report};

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
