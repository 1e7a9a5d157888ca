//! Input as people bring it: the tuned reader, with encodings before it and line numbers after.
//! `checker` is the strict reader, for inputs that must be as the judge would send them.

pub mod checker;
pub mod feed;
mod lines;
pub mod numbers;
mod typos;
pub mod unicode;
pub mod words;
