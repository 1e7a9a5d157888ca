//! Finds the samples in a folder, by the rules in samples/README.md.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Sample, SavedText};
use crate::common::{Mode, APPENDED, PIGEON_SWAP, SORTED};

const STRAYS: &str = "These files look like samples, but are not run:";
const CONVENTION: &str = "A sample is NAME.in beside NAME.out or NAME.ans. \
    To keep a note, end its name with .md or start it with a dot: such files are ignored.";

#[derive(Default)]
pub struct Found {
    pub samples: Vec<Sample>,
    /// A message for each file, or each set of files, that could be a sample but cannot be run.
    pub faults: Vec<String>,
    /// The files that those messages keep from running.
    pub not_run: Vec<String>,
    /// The files that have a line of numbers, but count as backups or as a program's old output.
    pub ignored: Vec<String>,
}

pub fn in_folder(root: &Path) -> Found {
    let files = files_under(root);
    let mut found = Found::default();
    let mut paired: Vec<&Path> = Vec::new();
    let mut outputs: Vec<&Path> = Vec::new();
    for input in files.iter().filter(|file| has_type(file, "in")) {
        let kept = namesakes(input, "ans", &files);
        let written = namesakes(input, "out", &files);
        // Beside a NAME.ans, some contest tools leave the last output of a program in NAME.out.
        for &answers in if kept.is_empty() { &written } else { &kept } {
            found.load(input, answers, root);
            paired.extend([input, answers]);
        }
        outputs.extend(written);
    }

    let mut strays: Vec<String> = Vec::new();
    for file in files.iter().filter(|file| !paired.contains(&file.as_path())) {
        let is_litter = paired.iter().chain(&outputs).any(|other| is_or_backs_up(file, other));
        let has_numbers = is_text_with_numbers(file);
        if is_litter && has_numbers {
            found.ignored.push(shown(file, root));
        } else if !is_litter && (has_numbers || has_type(file, "in")) {
            strays.push(shown(file, root));
        }
    }
    if !strays.is_empty() {
        found.faults.push(format!("{STRAYS}\n  {}\n{CONVENTION}", strays.join("\n  ")));
        found.not_run.extend(strays);
    }
    found
}

impl Found {
    fn load(&mut self, input: &Path, answers: &Path, root: &Path) {
        let modes = modes(answers.strip_prefix(root).unwrap());
        match [read(input, root), read(answers, root)] {
            [Ok(input), Ok(answers)] => self.samples.push(Sample { input, answers, modes }),
            files => {
                self.faults.extend(files.into_iter().filter_map(Result::err));
                self.not_run.extend([shown(input, root), shown(answers, root)]);
            }
        }
    }
}

/// What runs the sample whose answers are at this place under the root.
fn modes(place: &Path) -> &'static [Mode] {
    match () {
        _ if place.starts_with("pigeon_swap") => &[PIGEON_SWAP],
        _ if place.starts_with("collection/append") => &[APPENDED],
        // The published samples fit both merge rules.
        _ if is_published(place) => &[SORTED, APPENDED],
        // Only Kattis uses `.ans`.
        _ if place.starts_with("collection") || has_type(place, "ans") => &[SORTED],
        _ => &[],
    }
}

pub fn is_published(file: &Path) -> bool {
    name(file).starts_with("official-")
}

/// In order, without notes and without what is hidden.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !name(path).starts_with('.') && (path.is_dir() || !has_type(path, "md")));
    paths.sort();
    paths.into_iter().flat_map(|p| if p.is_dir() { files_under(&p) } else { vec![p] }).collect()
}

/// The files of this type that lie beside the input, and have its name.
fn namesakes<'a>(input: &Path, wanted: &str, files: &'a [PathBuf]) -> Vec<&'a Path> {
    let of_type = files.iter().map(PathBuf::as_path).filter(|file| has_type(file, wanted));
    of_type.filter(|file| file.with_extension("") == input.with_extension("")).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The path from the root's own name on.
fn shown(path: &Path, root: &Path) -> String {
    let path = path.strip_prefix(root.parent().unwrap()).unwrap();
    path.to_string_lossy().replace(char::is_control, "?")
}

fn has_type(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted))
}

/// Editors add to the end of a file's name, and Emacs also puts `#` before it.
fn is_or_backs_up(file: &Path, paired: &Path) -> bool {
    let starts = [name(paired), format!("#{}", name(paired))];
    file.parent() == paired.parent() && starts.iter().any(|start| name(file).starts_with(start))
}

fn is_text_with_numbers(path: &Path) -> bool {
    let Ok(text) = decode(path) else { return false };
    let is_binary = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let is_numbers = |line: &str| line.split_whitespace().all(|word| word.parse::<u64>().is_ok());
    !is_binary && text.lines().filter(|line| !line.trim().is_empty()).any(is_numbers)
}

/// The text as the binaries read it, with LF line ends.
fn decode(path: &Path) -> io::Result<String> {
    let text = io::read_to_string(pigeon_collection::normalize(File::open(path)?))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn read(path: &Path, root: &Path) -> Result<SavedText, String> {
    let name = shown(path, root);
    let text = decode(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    if let Some(index) = text.lines().position(|line| line.contains('\u{fffd}')) {
        let advice = "a byte is not valid text; save the file as UTF-8";
        return Err(format!("{name}, line {}: {advice}", index + 1));
    }
    Ok(SavedText { path: path.into(), name, text })
}
