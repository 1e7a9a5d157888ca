//! Opens the input and the output.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

pub struct Input {
    pub source: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Input {
    /// Opens a file, or standard input without one.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        match path {
            Some(path) if path.is_dir() => Err(io::Error::other("it is a folder")),
            Some(path) => File::open(path).map(Self::new),
            None => Ok(Self::new(io::stdin())),
        }
    }

    fn new(source: impl Read + IsTerminal + 'static) -> Self {
        Self { is_terminal: source.is_terminal(), source: Box::new(source) }
    }
}

pub type Output = Box<dyn Write>;

/// Standard output as a file, because `Stdout` reports success when it is not open for writing.
#[cfg(unix)]
pub fn output() -> io::Result<Output> {
    use std::os::fd::AsFd;
    Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
}

#[cfg(not(unix))]
pub fn output() -> io::Result<Output> {
    Ok(Box::new(io::stdout()))
}
