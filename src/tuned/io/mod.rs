//! Text to numbers and back.

mod reader;
#[cfg(target_arch = "x86_64")]
pub mod scan;
mod writer;

pub use reader::{Reader, MAX_NUMBERS};
pub use writer::Writer;

/// Why a run stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input is invalid or cut short. The reader stands at the fault.
    Input,
    Read(std::io::Error),
    Write(std::io::Error),
}
