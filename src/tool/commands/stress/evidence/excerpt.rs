//! Picks the lines that are worth showing from what the program wrote.
//!
//! The cause of a fault may stand anywhere among thousands of lines. No runtime's format is known
//! here, only what they all share. Debugging output and deep recursion repeat themselves, and the
//! cause does not. It has a word such as "error", and a line near it names a place in the source.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::clues::{is_alarm, is_frame, is_own_frame};

/// How many characters a long line keeps of its start, and of its end.
const LINE_START: usize = 80;
const LINE_END: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line<'a> {
    index: usize,
    text: &'a str,
}

/// Up to `most` lines, indented, with a mark wherever some are left out.
pub fn excerpt(text: &str, most: usize) -> String {
    let count = text.lines().count();
    let lines = text.lines().enumerate().map(|(index, text)| Line { index, text });
    let chosen: BTreeSet<Line<'_>> = if count <= most {
        lines.collect()
    } else {
        // Any room that is left goes to the lines that were folded away, the latest first.
        let backwards = text.lines().rev().zip((0..count).rev());
        let spare = backwards.map(|(text, index)| Line { index, text });
        let candidates = ranked(&without_repeats(lines)).into_iter().chain(spare);
        let mut seen: HashSet<&str> = HashSet::new();
        candidates.filter(|line| seen.insert(line.text)).take(most).collect()
    };

    let mut shown = String::new();
    let mut next: usize = 0;
    for line in chosen {
        if line.index > next {
            shown += "  | ...\n";
        }
        shown += &format!("  | {}\n", shortened(line.text));
        next = line.index + 1;
    }
    if next < count {
        shown += "  | ...\n";
    }
    shown
}

/// Of the lines that differ only in their numbers, keeps the first and the last.
fn without_repeats<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
    let mut ends: HashMap<String, [Line<'a>; 2]> = HashMap::new();
    for line in lines {
        let [first, last] = ends.entry(pattern(line.text)).or_insert([line; 2]);
        if line.text != first.text {
            *last = line;
        }
    }
    let in_order: BTreeSet<Line<'a>> = ends.into_values().flatten().collect();
    in_order.into_iter().collect()
}

/// A line's words, without those that have a digit.
fn pattern(line: &str) -> String {
    let words = line.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.contains(char::is_numeric)).collect()
}

/// All the lines, with the likeliest to tell the cause first. Some come twice.
fn ranked<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let end = lines.len();
    let all = |test: fn(&str) -> bool| -> Vec<usize> {
        (0..end).filter(|&index| test(lines[index].text)).collect()
    };
    let all_alarms = all(is_alarm);
    let alarms: Vec<usize> = from_both_ends(&all_alarms).take(6).collect();
    // Which frames are the user's own is only a guess, so any will do if none seems to be.
    let mut frames = all(is_own_frame);
    if frames.is_empty() {
        frames = all(is_frame);
    }

    let mut ranked = alarms.clone();
    // Most runtimes give the place after the message, and a few before it.
    ranked.extend(alarms.iter().filter_map(|&alarm| frames.iter().find(|&&frame| frame > alarm)));
    ranked.extend(alarms.iter().filter_map(|&alarm| frames.iter().rfind(|&&frame| frame < alarm)));
    // A message may go on for another line, and the last words may have no alarm.
    ranked.extend(alarms.iter().map(|&alarm| alarm + 1).filter(|&next| next < end));
    ranked.extend((all_alarms.last().map_or(0, |last| last + 1)..end).rev().take(2));
    ranked.extend(from_both_ends(&frames).take(6));
    if let Some(&first_alarm) = alarms.first() {
        ranked.extend(first_alarm..end);
    }
    ranked.extend(from_both_ends(&Vec::from_iter(0..end)));
    ranked.into_iter().map(|index| lines[index]).collect()
}

/// The first, the last, the second, the last but one, and so on.
fn from_both_ends(indexes: &[usize]) -> impl Iterator<Item = usize> + '_ {
    let pairs = indexes.iter().zip(indexes.iter().rev());
    pairs.flat_map(|(&first, &last)| [first, last]).take(indexes.len())
}

/// The line without its middle, if it is long. The end is kept too,
/// since a stack frame has its place there, and a message may follow output with no line end.
fn shortened(line: &str) -> String {
    let len = line.chars().count();
    if len <= LINE_START + LINE_END {
        return line.into();
    }
    let start: String = line.chars().take(LINE_START).collect();
    let end: String = line.chars().skip(len - LINE_END).collect();
    format!("{start} ... {end}")
}
