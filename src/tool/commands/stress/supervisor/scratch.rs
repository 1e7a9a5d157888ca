//! The temporary files that stand behind the program's streams.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use crate::tool::failure::cannot_write;

pub const INPUT: &str = "the program's input";
pub const OUTPUT: &str = "the program's output";
pub const ERRORS: &str = "the program's standard error";

/// A file that holds these bytes, open at its start. It is gone once it is closed.
/// `purpose` names it in a message.
pub fn create(purpose: &str, bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile().map_err(blame(purpose))?;
    file.write_all(bytes).map_err(blame(purpose))?;
    file.rewind()?;
    Ok(file)
}

/// Fails if the folder is full, since the program may then have lost answers through no fault
/// of its own.
pub fn check_room() -> io::Result<()> {
    create("a file of 64 KiB", &[0; 1 << 16]).map(drop)
}

/// Fails if a stream has reached the system's cap on the size of a file, which is no fault of the
/// program's either. This adds a byte to the stream, so read it first.
pub fn check_size(purpose: &str, mut stream: &File) -> io::Result<()> {
    stream.seek(SeekFrom::End(0))?;
    stream.write_all(b"\n").map_err(blame(purpose))
}

pub fn len(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

/// The bytes in that range, as far as the file has them.
pub fn read(mut file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(range.start))?;
    file.take(range.end - range.start).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn blame(purpose: &str) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| {
        let file = format!("{purpose} in the temporary folder {}", env::temp_dir().display());
        io::Error::new(error.kind(), cannot_write(&file, &error))
    }
}
