//! Text to numbers and back.

mod reader;
mod scan;
mod writer;

pub use self::reader::Reader;
pub use self::writer::Writer;

/// Bytes decoded at a time, few enough to stay in the first-level cache. A token must be shorter.
pub const PIECE: usize = 4096;
/// Fewer numbers than this may be carried from one piece to the next. No operation is longer.
pub const MAX_CARRIED: usize = 32;
/// More than [`Reader::numbers`] ever holds.
pub const MAX_NUMBERS: usize = PIECE / 2 + MAX_CARRIED + 32;
