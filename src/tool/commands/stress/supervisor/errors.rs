//! The file behind the program's standard error. Both its ends are kept, however much is written.
//!
//! A pipe would not do. When it is full, Node's writes fail, or pile up in its memory and are lost
//! at a crash. A file takes every write at once, so nothing depends on how soon it is read.
//!
//! While the program runs, the middle of the file is freed and its end stays where it is. So the
//! supervisor never touches the place where the program is writing.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;

use super::scratch;
use super::usage::MB;

/// How much is kept at each end.
const KEPT: u64 = 8 * MB;
/// The most that the file may hold on a system that cannot free its middle.
const MOST: u64 = 256 * MB;

pub fn create() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = create_in_memory() {
        return Ok(file);
    }
    scratch::create(scratch::ERRORS, &[])
}

/// Gives back the room of what will not be read.
pub fn trim(mut file: &File) -> io::Result<()> {
    let len = scratch::len(file)?;
    if len <= 2 * KEPT {
        return Ok(());
    }
    let is_freed = free(file, KEPT..len - KEPT).is_ok();
    if !is_freed && len > MOST {
        // The program shares this position, so it writes on from here. If it has just written its
        // last words, they are lost, which is why the file may grow so long first.
        file.seek(SeekFrom::Start(KEPT))?;
        file.set_len(KEPT)?;
    }
    Ok(())
}

/// All that was kept. Call it once the program has ended.
pub fn read(file: &File) -> io::Result<Vec<u8>> {
    let len = scratch::len(file)?;
    if len <= 2 * KEPT {
        return scratch::read(file, 0..len);
    }
    let mut bytes = scratch::read(file, 0..KEPT)?;
    // The lines on the two sides of the gap must not read as one.
    bytes.push(b'\n');
    bytes.extend(scratch::read(file, len - KEPT..len)?);
    Ok(bytes)
}

/// In memory, a write never waits for a disk or finds it full, and the middle can always be freed.
#[cfg(target_os = "linux")]
fn create_in_memory() -> io::Result<File> {
    use nix::fcntl::{fcntl, OFlag, F_SETFL};
    use nix::sys::memfd::{memfd_create, MemFdCreateFlag};
    use std::os::fd::AsRawFd;

    let file = memfd_create(c"stderr", MemFdCreateFlag::MFD_CLOEXEC)?;
    // The program may also write through `/dev/stderr`, which has a position of its own.
    fcntl(file.as_raw_fd(), F_SETFL(OFlag::O_APPEND))?;
    Ok(file.into())
}

/// Punches a hole, which reads as zeros and takes no room.
#[cfg(target_os = "linux")]
fn free(file: &File, range: Range<u64>) -> io::Result<()> {
    use nix::fcntl::{fallocate, FallocateFlags};
    use std::os::fd::AsRawFd;

    let mode = FallocateFlags::FALLOC_FL_PUNCH_HOLE | FallocateFlags::FALLOC_FL_KEEP_SIZE;
    let start = range.start.try_into().map_err(io::Error::other)?;
    let len = (range.end - range.start).try_into().map_err(io::Error::other)?;
    Ok(fallocate(file.as_raw_fd(), mode, start, len)?)
}

#[cfg(not(target_os = "linux"))]
fn free(_: &File, _: Range<u64>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
