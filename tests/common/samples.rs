//! Finds the sample cases.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Mode, APPENDED, PIGEON_SWAP, SORTED};

pub struct Sample {
    pub path: PathBuf,
    /// The input as it was saved, and as plain text.
    pub input: Vec<u8>,
    pub text: String,
    pub output: String,
    modes: &'static [Mode],
}

pub fn for_mode(mode: Mode) -> Vec<Sample> {
    let mut samples = in_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")).unwrap();
    samples.retain(|sample| sample.modes.iter().any(|own| own.problem == mode.problem));
    assert!(!samples.is_empty(), "{mode:?} has no samples");
    samples
}

/// Every pair of files under `root`. Fails if a file lacks its twin, or its problem is unclear.
pub fn in_folder(root: &Path) -> Result<Vec<Sample>, String> {
    let files = files_under(root);
    let has_type = |path: &Path, types: &[&str]| {
        types
            .iter()
            .any(|wanted| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted)))
    };
    let twin = |path: &Path, types: &[&str]| {
        let same_name = |other: &Path| other.with_extension("") == path.with_extension("");
        let twin = files.iter().find(|other| same_name(other) && has_type(other, types));
        twin.ok_or(format!("{} has no twin that ends in one of {types:?}", path.display()))
    };
    let mut samples = Vec::new();
    for file in &files {
        if has_type(file, &["in"]) {
            twin(file, &["out", "ans"])?;
        } else if has_type(file, &["out", "ans"]) {
            let path = twin(file, &["in"])?.clone();
            let place = file.strip_prefix(root).unwrap();
            let modes: &[Mode] = match () {
                _ if place.starts_with("pigeon_swap") => &[PIGEON_SWAP],
                _ if place.starts_with("collection/append") => &[APPENDED],
                // The published samples fit both merge rules.
                _ if place.to_string_lossy().contains("official-") => &[SORTED, APPENDED],
                // Only Kattis uses `.ans`.
                _ if place.starts_with("collection") || has_type(file, &["ans"]) => &[SORTED],
                _ => return Err(format!("move {} into its problem's folder", file.display())),
            };
            let input = fs::read(&path).unwrap();
            let answers = valid_text(file)?;
            let output = answers.split_whitespace().flat_map(|line| [line, "\n"]).collect();
            samples.push(Sample { text: valid_text(&path)?, path, input, output, modes });
        }
    }
    Ok(samples)
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let paths = visible.map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The file as text, with a space in place of a closing Ctrl-Z and of each unusual space.
fn decode(path: &Path) -> String {
    let bytes = fs::read(path).unwrap();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.replace(|c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\x1a', " ")
}

fn valid_text(path: &Path) -> Result<String, String> {
    let text = decode(path);
    let Some(index) = text.lines().position(|line| line.contains('\u{fffd}')) else {
        return Ok(text);
    };
    let advice = "a byte is not valid text; save the file as UTF-8";
    Err(format!("{}, line {}: {advice}", path.display(), index + 1))
}
