//! Tests that reach inside the crate. This file holds the comparisons with the naive models,
//! which the fuzz targets use too.

#[cfg(test)]
mod appended;
mod edits;
#[cfg(test)]
mod long_pieces;
mod naive;
#[cfg(test)]
mod pigeon_swap;
mod replay;
#[cfg(test)]
mod shapes;
#[cfg(test)]
mod short_paths;
#[cfg(test)]
mod shrink;
#[cfg(test)]
mod slices;
#[cfg(test)]
mod solvers;
#[cfg(test)]
mod sorted;
#[cfg(test)]
mod stress;
#[cfg(test)]
mod stumps;
#[cfg(test)]
mod text;
mod tokens;

use std::io::{self, Read};

pub use self::edits::check_edits;
use self::naive::{NaiveNests, NaivePlaylists, Outcome};
use crate::problem::{MergeRule, Problem};
use crate::tool::input::numbers::{End, Numbers};
use crate::tool::input::{feed::Feed, unicode::normalize};
use crate::tool::{commands::solve, failure::Failure};
use crate::tuned::solve::{self as pasted, Solution};
use crate::tuned::{appended::Appended, collection::Collection, sorted::Sorted};
use crate::tuned::{cpu::Cpu, pigeon_swap::PigeonSwap};

const PIGEON_SWAP: Problem = Problem::PigeonSwap;
const SORTED: Problem = Problem::Collection(MergeRule::Sorted);
const APPENDED: Problem = Problem::Collection(MergeRule::Appended);

/// The portable path, and the vector path where this processor has it.
pub(crate) fn cpus() -> [Cpu; 2] {
    [Cpu::Portable, Cpu::detect()]
}

/// Whether the slowest tests take all their cases, as they do in CI.
#[cfg(test)]
fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some()
}

/// Delivers `bytes` in reads of the given sizes, over and over.
pub(crate) fn in_pieces<'a>(bytes: &'a [u8], sizes: &'a [usize]) -> impl Read + 'a {
    struct Pieces<'a, I>(&'a [u8], I);
    impl<'a, I: Iterator<Item = &'a usize>> Read for Pieces<'a, I> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let size = self.1.next().map_or(usize::MAX, |&size| size.max(1)).min(buffer.len());
            self.0.read(&mut buffer[..size])
        }
    }
    Pieces(bytes, sizes.iter().cycle())
}

/// Panics unless the reader finds the reference's numbers, lines and fault.
pub fn check_reader(bytes: &[u8], sizes: &[usize]) {
    let expected = tokens::tokenize(bytes);
    for cpu in cpus() {
        let mut reader = Numbers::new(in_pieces(bytes, sizes), [3; 3], cpu);
        let mut found: Vec<(u32, u64)> = Vec::new();
        let mut take = |reader: &mut Numbers<_>, count: usize| {
            found.extend((0..count).map(|index| (reader.ready()[index], reader.line_of(index))));
            reader.consume(count);
        };
        let is_bad = loop {
            // Leave up to two numbers behind, as an incomplete operation would.
            let count = reader.ready().len();
            take(&mut reader, count.saturating_sub((count + bytes.len()) % 3));
            if let Some(end) = reader.advance(&mut io::sink()).unwrap() {
                break end == End::BadToken;
            }
        };
        let count = reader.ready().len();
        take(&mut reader, count);
        assert_eq!(found, expected.numbers);
        assert_eq!((is_bad, reader.line_of(0)), (expected.is_bad, expected.last_line));
    }
}

/// Panics unless each of the three solvers gives its naive twin's answers and verdict.
/// Inputs that would make the twins slow are skipped.
pub fn check_solvers(bytes: &[u8], sizes: &[usize]) {
    let tokens = tokens::tokenize(bytes);
    if tokens.numbers.first().is_some_and(|(size, _)| (50_001..=10_000_000).contains(size)) {
        return;
    }
    let playlists = |sorts: bool| naive::solve(&tokens, |size| NaivePlaylists::new(size, sorts));
    check::<PigeonSwap>(PIGEON_SWAP, bytes, sizes, naive::solve(&tokens, NaiveNests::new));
    check::<Collection<Sorted>>(SORTED, bytes, sizes, playlists(true));
    check::<Collection<Appended>>(APPENDED, bytes, sizes, playlists(false));
}

/// Runs both batch loops: the pasted file's, and the binary's.
fn check<S: Solution>(problem: Problem, bytes: &[u8], sizes: &[usize], naive: Outcome) {
    let line_named = |warning: String| warning.split([' ', ':']).nth(1).unwrap().parse().unwrap();
    for cpu in cpus() {
        let mut output: Vec<u8> = Vec::new();
        let is_valid = pasted::solve::<S>(in_pieces(bytes, sizes), &mut output, cpu).is_ok();
        assert_eq!((&output[..], is_valid), (naive.0.as_bytes(), naive.1.is_ok()));

        let mut output: Vec<u8> = Vec::new();
        let feed = Feed::open(problem, (in_pieces(bytes, sizes), &|| {}), &mut output, cpu);
        let verdict = match feed.and_then(|feed| solve::run(feed, cpu)) {
            Ok(warning) => Ok(warning.map(line_named)),
            Err(Failure::Input { line, .. }) => Err(line),
            Err(failure) => panic!("{failure:?}"),
        };
        assert_eq!((String::from_utf8(output).unwrap(), verdict), naive);
    }
}

/// The bytes as the command line hands them to the reader. Panics if the sizes of the reads matter.
pub fn normalized(bytes: &[u8], sizes: &[usize]) -> Vec<u8> {
    let [whole, divided] = [&[][..], sizes].map(|sizes| {
        let mut text: Vec<u8> = Vec::new();
        let mut source = normalize(in_pieces(bytes, sizes));
        let size = sizes.first().map_or(u64::MAX, |&size| size as u64 + 1);
        while (&mut source).take(size).read_to_end(&mut text).unwrap() > 0 {}
        text
    });
    assert_eq!(whole, divided);
    whole
}
