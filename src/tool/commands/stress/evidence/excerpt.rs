//! Picks the lines that are worth showing from what the program wrote.
//!
//! The cause of a fault may stand anywhere among thousands of lines. No runtime's format is known
//! here, only what they all share. Debugging output and deep recursion repeat themselves, and the
//! cause does not. It has a word such as "error", and a line near it names a place in the source.

use std::collections::{BTreeSet, HashMap};

use super::clues::{is_alarm, names_own_source};

/// How many characters a long line keeps of its start, and of its end.
const LINE_START: usize = 80;
const LINE_END: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line<'a> {
    /// Blank lines are not counted.
    index: usize,
    text: &'a str,
}

/// Up to `most` lines, indented, with a mark wherever some are left out.
pub fn excerpt(text: &str, most: usize) -> String {
    let texts = text.lines().filter(|line| !line.trim().is_empty());
    let lines = texts.enumerate().map(|(index, text)| Line { index, text });
    let count = lines.clone().count();
    let chosen: Vec<Line<'_>> =
        if count <= most { lines.collect() } else { most_telling(without_repeats(lines), most) };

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

/// Up to `most` of the lines, in their order.
fn most_telling(lines: Vec<Line<'_>>, most: usize) -> Vec<Line<'_>> {
    if lines.len() <= most {
        return lines;
    }
    let mut chosen: BTreeSet<usize> = BTreeSet::new();
    for index in ranked(&lines) {
        if chosen.len() < most {
            chosen.insert(index);
        }
    }
    chosen.into_iter().map(|index| lines[index]).collect()
}

/// The indexes of the lines that may tell the cause, the likeliest first. Some come twice.
fn ranked(lines: &[Line<'_>]) -> Vec<usize> {
    let end = lines.len();
    let all_alarms: Vec<usize> = (0..end).filter(|&index| is_alarm(lines[index].text)).collect();
    let Some(&last_alarm) = all_alarms.last() else {
        return from_both_ends(&Vec::from_iter(0..end)).collect();
    };
    let alarms: Vec<usize> = from_both_ends(&all_alarms).take(6).collect();
    let is_own = |&index: &usize| names_own_source(lines[index].text);

    let mut ranked = alarms.clone();
    // Most runtimes give the place after the message, and a few before it.
    ranked.extend(alarms.iter().filter_map(|&alarm| (alarm + 1..end).find(is_own)));
    ranked.extend(alarms.iter().filter_map(|&alarm| (0..alarm).rfind(is_own)));
    // A message may go on for another line, and the last words may have no alarm.
    ranked.extend(alarms.iter().map(|&alarm| alarm + 1).filter(|&next| next < end));
    ranked.extend((last_alarm + 1..end).rev().take(2));
    ranked.extend((all_alarms[0] + 1..end).filter(is_own).take(3));
    ranked
}

/// The first, the last, the second, the last but one, and so on.
fn from_both_ends(indexes: &[usize]) -> impl Iterator<Item = usize> + '_ {
    let pairs = indexes.iter().zip(indexes.iter().rev());
    pairs.flat_map(|(&first, &last)| [first, last]).take(indexes.len())
}

/// The line without its middle, if it is long. The end is kept too,
/// since a stack frame has its place there, and a message may follow output with no line end.
fn shortened(line: &str) -> String {
    let line = line.trim_end();
    let len = line.chars().count();
    if len <= LINE_START + LINE_END {
        return line.into();
    }
    let start: String = line.chars().take(LINE_START).collect();
    let end: String = line.chars().skip(len - LINE_END).collect();
    format!("{start} ... {end}")
}
