//! Kattis "Collection". This is only the entry point, and the solutions are elsewhere:
//!
//! - `src/plain/collection_sorted.rs` is the short one. Read it first.
//! - `src/tuned/sorted/` is the fastest, which runs by default.
//! - `src/plain/collection_appended.rs` and `src/tuned/appended/` are those for `--append`.

use pigeon_collection::problem::{MergeRule, Problem};

fn main() -> std::process::ExitCode {
    pigeon_collection::main(Problem::Collection(MergeRule::Sorted))
}
