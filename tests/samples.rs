//! Every sample, through every solution.

mod common;

use std::io::{self, Write};
use std::process::ExitCode;

use common::samples::{self, report::Report};

/// Its name has `samples` in it, so that `cargo test samples` runs it too.
#[test]
fn all_samples_get_their_answers() -> ExitCode {
    let report = Report::on(&samples::folder());
    // Cargo hides what a passing test prints with `println!`, but not what it writes itself.
    writeln!(io::stdout(), "\n{}\n", report.roll()).unwrap();
    if report.faults.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("{}\n", report.faults.join("\n\n"));
    ExitCode::FAILURE
}
