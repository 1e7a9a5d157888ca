//! Text to numbers and back.

mod reader;
mod writer;

#[cfg(test)]
mod tests;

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
