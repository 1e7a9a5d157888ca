//! Finds the sample cases.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Mode, APPENDED};

pub struct Sample {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub output: String,
}

pub fn for_mode(mode: Mode) -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(mode.name);
    let mut samples = in_folder(&folder).unwrap();
    if mode == APPENDED {
        // The published samples fit both merge rules.
        samples.retain(|sample| {
            sample.path.file_name().unwrap().to_string_lossy().starts_with("official-")
        });
        samples.extend(in_folder(&folder.join("append")).unwrap());
    }
    samples
}

/// Fails if the folder has no cases, or a file lacks its twin.
pub fn in_folder(folder: &Path) -> Result<Vec<Sample>, String> {
    let inputs: BTreeSet<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "in" || end == "out"))
        .map(|path| path.with_extension("in"))
        .collect();
    if inputs.is_empty() {
        return Err(format!("{} has no samples", folder.display()));
    }
    let read = |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
    let load = |path: PathBuf| {
        // A pasted answer may have CRLF line ends, or none on its last line.
        let output = String::from_utf8_lossy(&read(&path.with_extension("out"))?)
            .split_whitespace()
            .flat_map(|line| [line, "\n"])
            .collect();
        Ok(Sample { input: read(&path)?, output, path })
    };
    inputs.into_iter().map(load).collect()
}
