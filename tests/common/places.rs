//! Where the tests and the benchmark find the checkout and the binaries.
//!
//! Every path is worked out at run time. Cargo rebuilds nothing when a checkout is copied or moved,
//! so a path from `env!` would still lead to the old one.

use std::env;
use std::path::PathBuf;

use pigeon_collection::problem::Problem;

/// A file or folder of the checkout. Cargo runs tests and benchmarks in the package's root.
pub fn in_checkout(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
}

/// The binary that Cargo has built for this problem.
pub fn binary(problem: Problem) -> PathBuf {
    let name = problem.facts().binary;
    if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return path.into();
    }
    // An older Cargo does not tell. It puts a test in `deps`, and the binaries beside that folder.
    build_folder().with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// The folder that holds this test or benchmark. Unlike a temporary folder, it is sure to let
/// programs run.
pub fn build_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().into()
}
