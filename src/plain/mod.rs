//! Short whole programs, as a contestant would write them. They share no code.

pub mod collection_sorted;
pub mod pigeon_swap;
