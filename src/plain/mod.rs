//! Short whole programs, as a contestant would write them. They share no code.

pub mod collection_appended;
pub mod collection_sorted;
pub mod pigeon_swap;

#[allow(unused_macros)]
mod without_proconio;
