//! The standard streams and input files, made to behave alike under any test runner.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

pub use self::system::output;
use self::system::{duplicate, is_ready, is_stored, read};

/// How much is still read from a pipe after the last operation. Few pipes can hold more.
const LAST_BYTES: usize = 1 << 20;

/// A file, a pipe or a terminal to read from. Reads wait even if it is set to non-blocking.
pub struct Input {
    file: File,
    is_standard: bool,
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
        let is_standard = path.is_none();
        Ok(Self { file, is_standard, allowance: Cell::new(None), has_ended: Cell::new(false) })
    }

    /// From now on, a read fails with `WouldBlock` where it would have waited.
    pub fn stop_waiting(&self) {
        if self.file.is_terminal() {
            // What is typed next is meant for the shell.
            self.allowance.set(Some(0));
        } else if !is_stored(&self.file) {
            self.allowance.set(Some(LAST_BYTES));
        }
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let allowance = self.allowance.get();
        let count = match allowance {
            _ if self.has_ended.get() => 0,
            None if cfg!(windows) && self.is_standard => io::stdin().read(buffer)?,
            None => read(&self.file, buffer)?,
            Some(1..) if is_ready(&self.file)? => read(&self.file, buffer)?,
            Some(_) => return Err(ErrorKind::WouldBlock.into()),
        };
        self.allowance.set(allowance.map(|bytes| bytes.saturating_sub(count)));
        self.has_ended.set(count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

/// Text that is safe in a message. A path or a flag may have a line break or an escape sequence.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Writes to standard error. If that fails, the exit code is all that is left to tell.
pub fn tell(text: &str) {
    // Tests that call `--stress` directly should not write among the test runner's lines.
    if !cfg!(test) {
        let _ = output(io::stderr()).and_then(|mut errors| errors.write_all(text.as_bytes()));
    }
}

/// Rewrites the current line of a terminal. An empty text clears it.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        tell(&format!("\r{text:64}\r"));
    }
}

/// std's streams fail if they are set to non-blocking, and ignore that one is not open for writing.
#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{self, ErrorKind, Read, Write};
    use std::os::fd::AsFd;

    use nix::poll::{poll, PollFd, PollFlags, PollTimeout};

    pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    /// Whether it is a file on a disk, which never keeps a reader waiting.
    pub fn is_stored(file: &File) -> bool {
        file.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// Whether a read would return at once.
    pub fn is_ready(file: &File) -> io::Result<bool> {
        Ok(poll(&mut [PollFd::new(file.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO)? > 0)
    }

    pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
        patiently(PollFd::new(file.as_fd(), PollFlags::POLLIN), || file.read(buffer))
    }

    /// Standard output or error, ready for use.
    pub fn output(stream: impl AsFd) -> io::Result<impl Write> {
        duplicate(stream).map(Output)
    }

    struct Output(File);

    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            patiently(PollFd::new(self.0.as_fd(), PollFlags::POLLOUT), || (&self.0).write(bytes))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Repeats a read or a write for as long as it would block, and sleeps in between.
    fn patiently(
        event: PollFd<'_>,
        mut attempt: impl FnMut() -> io::Result<usize>,
    ) -> io::Result<usize> {
        let mut events = [event];
        loop {
            match attempt() {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    poll(&mut events, PollTimeout::NONE)?
                }
                result => return result,
            };
        }
    }
}

/// Text goes through std's own streams, which convert it for the console.
#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io::{self, Read, Write};
    use std::os::windows::io::AsHandle;

    /// Only for asking about a stream: its kind, or its length.
    pub fn duplicate(stream: impl AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    /// std's `is_file` may hold for a pipe too, so this asks for the handle's type.
    pub fn is_stored(file: &File) -> bool {
        winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
    }

    /// std cannot tell whether a pipe holds data.
    pub fn is_ready(_: &File) -> io::Result<bool> {
        Ok(false)
    }

    pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
        file.read(buffer)
    }

    pub fn output(stream: impl Write) -> io::Result<impl Write> {
        Ok(stream)
    }
}
