//! One file or folder for each command.

pub mod check;
pub mod generate;
pub mod help;
pub mod plain;
pub mod solve;
pub mod source;
pub mod stress;
pub mod trace;
