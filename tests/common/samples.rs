//! Finds the sample cases, by the rules in samples/README.md.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Mode, Run, APPENDED, PIGEON_SWAP, SORTED};

const CONVENTION: &str = "A sample is NAME.in beside NAME.out or NAME.ans. These are not run:";

pub struct Sample {
    pub path: PathBuf,
    /// The input as plain text, however it was saved.
    pub text: String,
    answers_path: PathBuf,
    answers: String,
    pub modes: &'static [Mode],
}

impl Sample {
    /// Says where and why a run on this sample went wrong. `command` names what was run.
    pub fn check(&self, run: &Run, command: &str) -> Result<(), String> {
        let fail =
            |why: &str| Err(format!("{} fails under {command}:\n{why}", self.path.display()));
        if run.code != Some(0) || !run.stderr.is_empty() {
            let ending = run.code.map_or("a signal".into(), |code| format!("exit code {code}"));
            return fail(&format!("{}It ended with {ending}.", run.stderr));
        }
        let file = self.answers_path.display();
        let mut given = run.stdout.split_terminator('\n');
        for (text, line) in self.answers.lines().zip(1..) {
            for expected in text.split_whitespace() {
                let got = given.next().unwrap_or("no answer");
                if got != expected {
                    return fail(&format!("{file}, line {line}: expected {expected}, got {got}"));
                }
            }
        }
        match given.next() {
            Some(got) => fail(&format!("{file} has no more answers, but the next was {got}")),
            None => Ok(()),
        }
    }
}

pub fn for_mode(mode: Mode) -> Vec<Sample> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    let mut samples = in_folder(&root).unwrap_or_else(|error| panic!("{error}"));
    samples.retain(|sample| sample.modes.iter().any(|own| own.problem == mode.problem));
    assert!(!samples.is_empty(), "{} has no samples for `{mode}`", root.display());
    samples
}

/// Every pair of files under `root`. Fails if a file that could be a sample would not be run.
pub fn in_folder(root: &Path) -> Result<Vec<Sample>, String> {
    let files = files_under(root);
    let mut pairs: Vec<[&Path; 2]> = Vec::new();
    for input in files.iter().filter(|file| has_type(file, &["in"])) {
        let namesakes = files.iter().filter(|f| f.with_extension("") == input.with_extension(""));
        for answers in namesakes.filter(|file| has_type(file, &["out", "ans"])) {
            pairs.push([input, answers]);
        }
    }
    let strays: Vec<String> = files
        .iter()
        .filter(|file| !pairs.iter().flatten().any(|paired| is_or_backs_up(file, paired)))
        .filter(|file| has_type(file, &["in"]) || is_text_with_numbers(file))
        .map(|file| format!("\n  {}", file.display()))
        .collect();
    if !strays.is_empty() {
        return Err(format!("{CONVENTION}{}", strays.concat()));
    }
    pairs.iter().map(|[input, answers]| load(input, answers, root)).collect()
}

fn load(path: &Path, answers_path: &Path, root: &Path) -> Result<Sample, String> {
    let place = answers_path.strip_prefix(root).unwrap();
    let modes: &[Mode] = match () {
        _ if place.starts_with("pigeon_swap") => &[PIGEON_SWAP],
        _ if place.starts_with("collection/append") => &[APPENDED],
        // The published samples fit both merge rules.
        _ if name(place).starts_with("official-") => &[SORTED, APPENDED],
        // Only Kattis uses `.ans`.
        _ if place.starts_with("collection") || has_type(place, &["ans"]) => &[SORTED],
        _ => return Err(format!("move {} into its problem's folder", answers_path.display())),
    };
    let text = valid_text(path)?;
    let answers = valid_text(answers_path)?;
    Ok(Sample { path: path.into(), text, answers_path: answers_path.into(), answers, modes })
}

/// In order, without notes and without what is hidden.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths
        .retain(|path| !name(path).starts_with('.') && (path.is_dir() || !has_type(path, &["md"])));
    paths.sort();
    paths.into_iter().flat_map(|p| if p.is_dir() { files_under(&p) } else { vec![p] }).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn has_type(path: &Path, types: &[&str]) -> bool {
    path.extension().is_some_and(|end| types.iter().any(|wanted| end.eq_ignore_ascii_case(wanted)))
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

fn valid_text(path: &Path) -> Result<String, String> {
    let text = decode(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let Some(index) = text.lines().position(|line| line.contains('\u{fffd}')) else {
        return Ok(text);
    };
    let advice = "a byte is not valid text; save the file as UTF-8";
    Err(format!("{}, line {}: {advice}", path.display(), index + 1))
}
