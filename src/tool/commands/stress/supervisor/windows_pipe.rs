//! Reads a pipe on Windows, where std can only do so by blocking. So a thread does the reading.

use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const PIECE: usize = 1 << 16;
/// How many pieces may wait to be received.
const BACKLOG: usize = 16;
/// How long a process that outlives the program may keep the pipe from closing.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Pipe {
    pieces: Receiver<Vec<u8>>,
}

impl Pipe {
    pub fn new(mut stream: ChildStderr) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; PIECE];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { pieces })
    }

    /// The next piece, or `None` once the wait is over.
    pub fn receive(&mut self, wait: Duration) -> io::Result<Option<Vec<u8>>> {
        let received = self.pieces.recv_timeout(wait);
        if received == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(wait);
        }
        Ok(received.ok())
    }

    /// What is in the pipe now. A stray process that writes on cannot make this endless.
    pub fn remainder(self) -> io::Result<Vec<u8>> {
        let deadline = Instant::now() + PATIENCE;
        let mut bytes: Vec<u8> = Vec::new();
        // Beyond the backlog there is only the thread's own piece, and what the pipe holds.
        while bytes.len() < 2 * BACKLOG * PIECE {
            let wait = deadline.saturating_duration_since(Instant::now());
            let Ok(piece) = self.pieces.recv_timeout(wait) else { break };
            bytes.extend(piece);
        }
        Ok(bytes)
    }
}
