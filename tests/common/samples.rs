//! Finds the sample cases.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Mode, APPENDED, PIGEON_SWAP, SORTED};

pub struct Sample {
    pub path: PathBuf,
    /// The input as it was saved, and as plain text.
    pub input: Vec<u8>,
    pub text: String,
    answers_path: PathBuf,
    pub output: String,
    modes: &'static [Mode],
}

impl Sample {
    /// `solution` names what gave these answers.
    #[track_caller]
    pub fn assert_answered(&self, answers: &str, solution: &str) {
        if let Some(difference) = self.difference(answers) {
            panic!("{solution}: {difference}");
        }
    }

    /// The first answer that is not as expected.
    pub fn difference(&self, answers: &str) -> Option<String> {
        let line = |text: &str, index| text.lines().nth(index).unwrap_or("no answer").to_owned();
        let same = self.output.lines().zip(answers.lines()).take_while(|(a, b)| a == b).count();
        let [expected, got] = [&self.output, answers].map(|text| line(text, same));
        let (file, number) = (self.answers_path.display(), same + 1);
        (answers != self.output).then(|| {
            format!("for answer {number}, {file} expected {expected}, but the solution gave {got}")
        })
    }
}

pub fn for_mode(mode: Mode) -> Vec<Sample> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    let mut samples = in_folder(&root).unwrap_or_else(|error| panic!("{error}"));
    samples.retain(|sample| sample.modes.iter().any(|own| own.problem == mode.problem));
    assert!(!samples.is_empty(), "{mode:?} has no samples");
    samples
}

/// Every pair of files under `root`. Fails if a file that could be a sample would not be run.
pub fn in_folder(root: &Path) -> Result<Vec<Sample>, String> {
    let files = files_under(root);
    let misnamed: Vec<String> = files.iter().filter_map(|file| misnaming(file)).collect();
    if !misnamed.is_empty() {
        return Err(misnamed.join("\n"));
    }
    let twins = |path: &Path, types: &[&str]| {
        let same_name = |other: &Path| other.with_extension("") == path.with_extension("");
        let twins = files.iter().filter(|other| same_name(other) && has_type(other, types));
        let wanted = path.with_extension(types[0]);
        let lack = format!("{} has no twin, such as {}", path.display(), wanted.display());
        Some(twins.collect::<Vec<_>>()).filter(|twins| !twins.is_empty()).ok_or(lack)
    };
    let mut samples = Vec::new();
    for file in &files {
        if has_type(file, &["in"]) {
            for answers in twins(file, &["out", "ans"])? {
                samples.push(load(file, answers, root)?);
            }
        } else if has_type(file, &["out", "ans"]) {
            twins(file, &["in"])?;
        }
    }
    Ok(samples)
}

fn load(path: &Path, answers: &Path, root: &Path) -> Result<Sample, String> {
    let place = answers.strip_prefix(root).unwrap();
    let modes: &[Mode] = match () {
        _ if place.starts_with("pigeon_swap") => &[PIGEON_SWAP],
        _ if place.starts_with("collection/append") => &[APPENDED],
        // The published samples fit both merge rules.
        _ if place.to_string_lossy().contains("official-") => &[SORTED, APPENDED],
        // Only Kattis uses `.ans`.
        _ if place.starts_with("collection") || has_type(answers, &["ans"]) => &[SORTED],
        _ => return Err(format!("move {} into its problem's folder", answers.display())),
    };
    Ok(Sample {
        path: path.into(),
        input: fs::read(path).unwrap(),
        text: valid_text(path)?,
        answers_path: answers.into(),
        output: valid_text(answers)?.split_whitespace().flat_map(|line| [line, "\n"]).collect(),
        modes,
    })
}

fn has_type(path: &Path, types: &[&str]) -> bool {
    path.extension().is_some_and(|end| types.iter().any(|wanted| end.eq_ignore_ascii_case(wanted)))
}

/// What to do, if the name or a line of numbers suggests a sample but the extension is another.
fn misnaming(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    if has_type(path, &["in", "out", "ans", "md"]) || name.starts_with('.') {
        return None;
    }
    let words: Vec<&str> = name.split(['.', '-', '_', ' ', '~']).collect();
    for (extension, signs) in [
        ("in", &["in", "input"][..]),
        ("ans", &["ans"]),
        ("out", &["out", "output", "answer", "answers", "expected"]),
    ] {
        let is_sign = |word: &&str| {
            signs.contains(&word.trim_end_matches(char::is_numeric).to_lowercase().as_str())
        };
        if let Some(index) = words.iter().position(is_sign) {
            let before = words[..index].iter().map(|word| word.len() + 1).sum::<usize>();
            let stem = if index == 0 { "NAME" } else { &name[..before - 1] };
            return Some(format!("{} is not run; name it {stem}.{extension}", path.display()));
        }
    }
    let is_numbers = |line: &str| {
        !line.trim().is_empty() && line.split_whitespace().all(|word| word.parse::<u64>().is_ok())
    };
    let stem = path.file_stem()?.to_string_lossy();
    let advice = format!("{} is not run; name it {stem}.in or {stem}.out", path.display());
    decode(path).split(['\r', '\n']).any(is_numbers).then_some(advice)
}

/// Leaves out the `._NAME` that macOS saves beside each file.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let own = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with("._"));
    let paths = own.map(|entry| entry.path());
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
