//! The temporary files that stand behind the program's streams.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

/// A file that holds these bytes, open at its start. It is gone once it is closed.
pub fn create(bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile().map_err(blame_folder)?;
    file.write_all(bytes).map_err(blame_folder)?;
    file.rewind()?;
    Ok(file)
}

/// Fails if the folder is full, since the program may then have lost answers through no fault
/// of its own.
pub fn check_room() -> io::Result<()> {
    create(&[0; 1 << 16]).map(drop)
}

/// Fails if a stream has reached the system's cap on the size of a file, which is no fault of the
/// program's either. This adds a byte to the stream, so read it first.
pub fn check_size(mut stream: &File) -> io::Result<()> {
    stream.seek(SeekFrom::End(0))?;
    stream.write_all(b"\n").map_err(|error| {
        io::Error::other(format!("cannot store what the program wrote: {error}; see `ulimit -f`"))
    })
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

fn blame_folder(error: io::Error) -> io::Error {
    let folder = env::temp_dir();
    io::Error::other(format!("cannot write in the temporary folder {}: {error}", folder.display()))
}
