//! AtCoder ABC395 D, "Pigeon Swap". This is only the entry point, and the solutions are elsewhere:
//!
//! - `src/plain/pigeon_swap.rs` is the short one. Read it first.
//! - `src/tuned/pigeon_swap/` is the fastest, which runs by default.

use pigeon_collection::problem::Problem;

fn main() -> std::process::ExitCode {
    pigeon_collection::main(Problem::PigeonSwap)
}
