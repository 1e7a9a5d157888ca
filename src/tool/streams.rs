//! The standard streams and input files, made to behave alike under any test runner.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use self::system::{duplicate, is_ready};

/// How much is still read from a pipe after the last operation. Few pipes can hold more.
const LAST_BYTES: usize = 1 << 20;

/// A file, a pipe or a terminal to read from. Reads wait even if it is set to non-blocking.
pub struct Input {
    file: File,
    /// Set once reads must not wait: how many more bytes may be taken.
    allowance: Cell<Option<usize>>,
    /// A terminal reports its end only once, and would wait if it were asked again.
    has_ended: Cell<bool>,
}

impl Input {
    /// Opens a file, or standard input without one.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let file = match path {
            Some(path) if path.is_dir() => return Err(io::Error::other("it is a folder")),
            Some(path) => File::open(path)?,
            None => duplicate(io::stdin())?,
        };
        Ok(Self { file, allowance: Cell::new(None), has_ended: Cell::new(false) })
    }

    /// From now on, a read fails with `WouldBlock` where it would have waited.
    pub fn stop_waiting(&self) {
        if self.file.is_terminal() {
            // What is typed next is meant for the shell.
            self.allowance.set(Some(0));
        } else if !self.file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            self.allowance.set(Some(LAST_BYTES));
        }
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let allowance = self.allowance.get();
        let count = match allowance {
            _ if self.has_ended.get() => 0,
            None => patiently(&self.file, Direction::In, |mut file| file.read(buffer))?,
            Some(1..) if is_ready(&self.file, Direction::In, false)? => {
                (&self.file).read(buffer)?
            }
            Some(_) => return Err(ErrorKind::WouldBlock.into()),
        };
        self.allowance.set(allowance.map(|bytes| bytes.saturating_sub(count)));
        self.has_ended.set(count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

/// Standard output or error. Unlike `Stdout`, it fails if it is not open for writing, and it
/// waits if it is set to non-blocking.
pub struct Output(File);

impl Output {
    pub fn standard() -> io::Result<Self> {
        duplicate(io::stdout()).map(Self)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        patiently(&self.0, Direction::Out, |mut file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes to standard error. If that fails, the exit code is all that is left to tell.
pub fn tell(text: &str) {
    let _ = duplicate(io::stderr()).and_then(|file| Output(file).write_all(text.as_bytes()));
}

#[derive(Clone, Copy)]
enum Direction {
    In,
    Out,
}

/// Repeats a read or a write for as long as it would block, and sleeps in between.
fn patiently(
    file: &File,
    direction: Direction,
    mut attempt: impl FnMut(&File) -> io::Result<usize>,
) -> io::Result<usize> {
    loop {
        match attempt(file) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => is_ready(file, direction, true)?,
            result => return result,
        };
    }
}

#[cfg(unix)]
mod system {
    use std::os::fd::AsFd;
    use std::{fs::File, io};

    use rustix::event::{poll, PollFd, PollFlags, Timespec};

    use super::Direction;

    pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    /// Whether a read or a write would return at once. With `wait`, sleeps until it would.
    pub fn is_ready(file: &File, direction: Direction, wait: bool) -> io::Result<bool> {
        let event = match direction {
            Direction::In => PollFlags::IN,
            Direction::Out => PollFlags::OUT,
        };
        let timeout = (!wait).then(Timespec::default);
        Ok(poll(&mut [PollFd::new(file, event)], timeout.as_ref())? > 0)
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::io::AsHandle;
    use std::{fs::File, io};

    pub fn duplicate(stream: impl AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    /// Streams always block here, and std cannot tell whether a pipe holds data.
    pub fn is_ready(_: &File, _: super::Direction, wait: bool) -> io::Result<bool> {
        Ok(wait)
    }
}
