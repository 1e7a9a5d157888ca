//! The sample cases. `find` has the rules of samples/README.md, and `report` runs what it finds.

mod find;
pub mod report;

use std::path::PathBuf;

use pigeon_collection::shown;

use super::{places, Mode, Run};

pub struct Sample {
    pub input: SavedText,
    answers: SavedText,
    /// The tuned solutions that must answer it. Each has a plain twin, which must too.
    /// There are none if it lies in no problem's folder.
    modes: &'static [Mode],
}

/// One of a sample's two files.
pub struct SavedText {
    path: PathBuf,
    /// The path as messages give it, from `samples` on.
    pub name: String,
    /// Plain text, however the file was saved.
    pub text: String,
}

impl Sample {
    /// Says where and why a run on this sample went wrong.
    pub fn check(&self, run: &Run) -> Result<(), String> {
        if !run.is_quiet_success() {
            let ending = run.code.map_or("a signal".into(), |code| format!("exit code {code}"));
            return Err(format!("{}It ended with {ending}.", run.stderr));
        }
        let file = &self.answers.name;
        let mut given = run.stdout.split_terminator('\n').map(str::as_bytes);
        for (text, line) in self.answers.text.lines().zip(1..) {
            for expected in text.split_whitespace().map(str::as_bytes) {
                let got = given.next();
                if got != Some(expected) {
                    let expected = shown(expected);
                    let got = got.map_or("no answer".into(), shown);
                    return Err(format!("{file}, line {line}: expected {expected}, got {got}"));
                }
            }
        }
        match given.next().map(shown) {
            Some(got) => Err(format!("{file} has no more answers, but the next was {got}")),
            None => Ok(()),
        }
    }
}

/// The crate's own samples.
pub fn folder() -> PathBuf {
    places::in_checkout("samples")
}

/// Those that this mode's binary gets right. It is for tests/samples.rs to report the others.
pub fn answered_by(mode: Mode) -> Vec<Sample> {
    let mut samples = find::in_folder(&folder()).samples;
    samples.retain(|sample| sample.modes.iter().any(|own| own.problem == mode.problem));
    samples.retain(|sample| sample.check(&mode.run(&sample.input.text)).is_ok());
    assert!(!samples.is_empty(), "`{mode}` answers no sample");
    samples
}
