//! Reads a pipe on Unix without ever waiting for its end, which a stray process could put off.

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::process::ChildStderr;
use std::thread;
use std::time::Duration;

use nix::poll::{poll, PollFd, PollFlags, PollTimeout};

/// The most that a pipe holds, unless the system's administrator allows more.
const CAPACITY: usize = 1 << 20;
const PIECE: usize = 1 << 16;
/// After a short piece, this long is left for more to gather. Waking the reader for each word
/// would cost the program CPU time.
const GATHERING: Duration = Duration::from_micros(200);

pub struct Pipe {
    stream: ChildStderr,
    is_closed: bool,
}

impl Pipe {
    pub fn new(stream: ChildStderr) -> io::Result<Self> {
        // In a larger pipe, the program can write on while the supervisor is busy.
        #[cfg(target_os = "linux")]
        {
            use nix::fcntl::{fcntl, F_SETPIPE_SZ};
            use std::os::fd::AsRawFd;
            let _ = fcntl(stream.as_raw_fd(), F_SETPIPE_SZ(CAPACITY as i32));
        }
        Ok(Self { stream, is_closed: false })
    }

    /// The next piece. `None` once the wait is over, or at the moment when the pipe closes.
    pub fn receive(&mut self, wait: Duration) -> io::Result<Option<Vec<u8>>> {
        if self.is_closed {
            thread::sleep(wait);
            return Ok(None);
        }
        let piece = self.read(wait.as_millis() as u16 + 1)?;
        if piece.as_ref().is_some_and(|piece| piece.len() < PIECE / 16) {
            thread::sleep(GATHERING);
        }
        Ok(piece)
    }

    /// What is in the pipe now. A stray process that writes on cannot make this endless.
    pub fn remainder(mut self) -> io::Result<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        while bytes.len() < CAPACITY {
            let Some(piece) = self.read(0)? else { break };
            bytes.extend(piece);
        }
        Ok(bytes)
    }

    fn read(&mut self, milliseconds: u16) -> io::Result<Option<Vec<u8>>> {
        let mut events = [PollFd::new(self.stream.as_fd(), PollFlags::POLLIN)];
        if poll(&mut events, PollTimeout::from(milliseconds))? == 0 {
            return Ok(None);
        }
        let mut buffer = [0; PIECE];
        let count = self.stream.read(&mut buffer)?;
        if count == 0 {
            self.is_closed = true;
            return Ok(None);
        }
        Ok(Some(buffer[..count].to_vec()))
    }
}
