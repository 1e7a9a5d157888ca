//! The file behind standard error.

use std::io::{Seek, SeekFrom, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;

use nix::fcntl::{fcntl, SealFlag, F_ADD_SEALS};
use nix::sys::memfd::{memfd_create, MemFdCreateFlag};

use super::MB;
use crate::tool::commands::stress::supervisor::errors;

#[test]
fn a_flood_keeps_8_mb_at_each_end_and_takes_no_more_room() {
    let mut file = errors::create().unwrap();
    for megabyte in 100..130 {
        file.write_all(&vec![megabyte; MB as usize]).unwrap();
        errors::trim(&file).unwrap();
    }
    let stored = file.metadata().unwrap();
    assert_eq!(stored.len(), 30 * MB);
    assert!(stored.blocks() * 512 <= 17 * MB, "{stored:?}");

    let mut kept = errors::read(&file).unwrap();
    assert_eq!(kept.len() as u64, 16 * MB + 1);
    kept.dedup();
    assert_eq!(kept, Vec::from_iter((100..108).chain([b'\n']).chain(122..130)));
}

/// The seal forbids holes, as other systems do.
#[test]
fn a_file_that_can_have_no_holes_is_cut_back_after_256_mb() {
    let sealable = memfd_create(c"sealed", MemFdCreateFlag::MFD_ALLOW_SEALING).unwrap();
    let mut file = std::fs::File::from(sealable);
    fcntl(file.as_raw_fd(), F_ADD_SEALS(SealFlag::F_SEAL_WRITE)).unwrap();
    for (written, left) in [(256 * MB, 256 * MB), (256 * MB + 1, 8 * MB)] {
        file.set_len(written).unwrap();
        file.seek(SeekFrom::End(0)).unwrap();
        errors::trim(&file).unwrap();
        assert_eq!((file.metadata().unwrap().len(), file.stream_position().unwrap()), (left, left));
    }
}
