//! Where the tests and the benchmark find the checkout and the binaries.
//!
//! Cargo rebuilds nothing when a checkout is copied or moved, so a path from `env!` may lead to
//! the old one.

use std::env;
use std::path::{Path, PathBuf};

use pigeon_collection::problem::Problem;

/// A file or folder of the checkout. Cargo runs tests and benchmarks in the package's root.
pub fn in_checkout(path: impl AsRef<Path>) -> PathBuf {
    env::current_dir().unwrap().join(path)
}

/// The binary that Cargo has built for this problem.
pub fn binary(problem: Problem) -> PathBuf {
    let name = problem.facts().binary;
    if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return path.into();
    }
    // An older Cargo tells only at build time.
    let built = Path::new(match problem {
        Problem::PigeonSwap => env!("CARGO_BIN_EXE_pigeon_swap"),
        Problem::Collection(_) => env!("CARGO_BIN_EXE_collection"),
    });
    if has_own_build_dir(built) {
        // If it was built inside the checkout, it has moved with that.
        return built.strip_prefix(env!("CARGO_MANIFEST_DIR")).map_or(built.into(), in_checkout);
    }
    // A test lies in `deps`, and the binaries beside that folder.
    build_folder().with_file_name(built.file_name().unwrap())
}

/// Whether Cargo's `build-dir` setting has put the tests apart from this binary. Otherwise one
/// folder holds both `debug/BINARY` and the tests' `tmp`.
fn has_own_build_dir(binary: &Path) -> bool {
    binary.parent().and_then(Path::parent) != Path::new(env!("CARGO_TARGET_TMPDIR")).parent()
}

/// The folder that holds this test or benchmark. Unlike a temporary folder, it is sure to let
/// programs run.
pub fn build_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().into()
}
