//! Input as people bring it: the tuned reader, with encodings before it and line numbers after.

pub mod feed;
mod lines;
pub mod numbers;
mod typos;
pub mod unicode;
pub mod words;
