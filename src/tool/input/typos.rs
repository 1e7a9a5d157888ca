//! Finds the first line that ends in the middle of an operation.
//!
//! The solvers ignore lines, so a number too few or too many shifts all that follow. The input
//! then fails somewhere else, or even means something else.

use std::mem::take;

use super::words::{header_miscount, operation_miscount};
use crate::tuned::solve::index;

pub struct Typo {
    pub line: u64,
    pub cause: String,
    /// False for a header that is spread over lines. That is only a typo if something goes wrong.
    pub is_certain: bool,
}

#[derive(PartialEq)]
enum Section {
    Header,
    /// The header's first number stood alone. If its second does too, that is just the layout.
    SplitHeader,
    Operations,
    Finished,
}

/// What the current line has held so far.
#[derive(Default)]
struct Tally {
    numbers: usize,
    /// How many operations were begun. The header counts as one.
    begun: usize,
    first_type: u32,
    last_type: u32,
    /// How many numbers the last operation still lacks.
    missing: usize,
}

pub struct Proofreader {
    /// How many numbers make an operation of each type.
    lengths: [usize; 3],
    section: Section,
    tally: Tally,
    typo: Option<Typo>,
}

impl Proofreader {
    pub fn new(lengths: [usize; 3]) -> Self {
        let tally = Tally { begun: 1, missing: 2, ..Tally::default() };
        Self { lengths, section: Section::Header, tally, typo: None }
    }

    pub fn typo(&self) -> Option<&Typo> {
        self.typo.as_ref().filter(|_| self.section == Section::Finished)
    }

    /// Takes the numbers of a piece of text that starts on `first_line`. For each line that ends
    /// in the piece, `ends` says how many of those numbers come before.
    pub fn read(&mut self, numbers: &[u32], ends: &[u32], first_line: u64) {
        let mut start = 0;
        let mut done = 0;
        while self.section != Section::Finished {
            let Some(&end) = ends.get(done) else { return self.add(&numbers[start..]) };
            self.add(&numbers[start..end as usize]);
            self.end_line(first_line + done as u64);
            start = end as usize;
            done += 1;
            if self.section == Section::Operations {
                // Nearly every line is one operation or blank, and needs no tally.
                for &end in &ends[done..] {
                    let end = end as usize;
                    let kind = numbers.get(start).map_or(0, |&kind| kind);
                    if end - start != self.length(kind) && end != start {
                        break;
                    }
                    start = end;
                    done += 1;
                }
            }
        }
    }

    /// Judges the current line, whose number is `line`.
    pub fn end_line(&mut self, line: u64) {
        if self.tally.numbers == 0 || self.section == Section::Finished {
            return;
        }
        let tally = take(&mut self.tally);
        if self.section == Section::SplitHeader {
            self.typo = self.typo.take().filter(|_| tally.numbers > 1);
            self.section = Section::Finished;
        } else if tally.missing == 0 {
            self.section = Section::Operations;
        } else {
            let is_certain = self.section != Section::Header || tally.numbers > 1;
            self.typo = self.cause(&tally).map(|cause| Typo { line, cause, is_certain });
            self.section = if is_certain { Section::Finished } else { Section::SplitHeader };
        }
    }

    fn add(&mut self, numbers: &[u32]) {
        let mut at = self.tally.missing;
        while let Some(&kind) = numbers.get(at) {
            if self.tally.begun == 0 {
                self.tally.first_type = kind;
            }
            self.tally.begun += 1;
            self.tally.last_type = kind;
            at += self.length(kind);
        }
        self.tally.missing = at - numbers.len();
        self.tally.numbers += numbers.len();
    }

    /// An unknown type is taken to be as long as the longest.
    fn length(&self, kind: u32) -> usize {
        self.lengths.get(index(kind)).map_or(3, |&length| length)
    }

    /// `None` if the operation to blame has an unknown type, since that is the plainer fault.
    fn cause(&self, tally: &Tally) -> Option<String> {
        let miscount = |kind: u32, numbers: usize| {
            Some(operation_miscount(kind, *self.lengths.get(index(kind))?, numbers))
        };
        if tally.begun > 2 {
            let cause = miscount(tally.last_type, self.length(tally.last_type) - tally.missing)?;
            Some(format!("the last operation on the line is cut short: {cause}"))
        } else if self.section == Section::Header {
            Some(header_miscount(tally.numbers))
        } else {
            miscount(tally.first_type, tally.numbers)
        }
    }
}
