//! Keeps both ends of the program's standard error, however much it writes.
//!
//! The stream is a pipe. A file could be kept short only by cutting it while the program writes,
//! and would be wiped whenever the program opened `/dev/stderr` again.

use std::collections::VecDeque;
use std::io;
use std::process::ChildStderr;
use std::time::{Duration, Instant};

use super::pipe::Pipe;

/// How many bytes are kept at each end.
const KEPT: usize = 8 << 20;

pub struct Errors {
    pipe: Pipe,
    ends: Ends,
}

impl Errors {
    pub fn new(stream: ChildStderr) -> io::Result<Self> {
        Ok(Self { pipe: Pipe::new(stream)?, ends: Ends::default() })
    }

    /// Waits, and keeps the pipe empty meanwhile. The wait is cut short if the pipe closes,
    /// since that usually means that the program has ended.
    pub fn collect_for(&mut self, wait: Duration) -> io::Result<()> {
        let deadline = Instant::now() + wait;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let Some(bytes) = self.pipe.receive(left)? else { break };
            self.ends.push(&bytes);
        }
        Ok(())
    }

    /// All that was kept. Call it once the program has ended.
    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        self.ends.push(&self.pipe.remainder()?);
        Ok(self.ends.joined())
    }
}

#[derive(Default)]
struct Ends {
    first: Vec<u8>,
    last: VecDeque<u8>,
    has_gap: bool,
}

impl Ends {
    fn push(&mut self, bytes: &[u8]) {
        let (early, late) = bytes.split_at(bytes.len().min(KEPT - self.first.len()));
        self.first.extend(early);
        self.last.extend(late);
        if self.last.len() > KEPT {
            self.last.drain(..self.last.len() - KEPT);
            self.has_gap = true;
        }
    }

    fn joined(mut self) -> Vec<u8> {
        if self.has_gap {
            // The lines on the two sides of the gap must not read as one.
            self.first.push(b'\n');
        }
        self.first.extend(self.last);
        self.first
    }
}
