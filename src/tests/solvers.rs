//! The three solvers against their naive twins, from text to text, on valid and broken input.

use fastrand::Rng;

use super::{check_solvers, normalized, tokens::tokenize, PIGEON_SWAP, SORTED};
use crate::cases::Shape;

/// An input for one shape in `step`, or for every shape in a thorough run.
fn inputs(step: usize, size: u32, count: u32, seed: u64) -> impl Iterator<Item = String> {
    let step = if super::is_thorough() { 1 } else { step };
    let problems = [PIGEON_SWAP, SORTED].into_iter();
    let all = problems.flat_map(|of| Shape::all(of).iter().map(move |shape| (of, shape)));
    let some = all.skip(seed as usize % step).step_by(step);
    some.map(move |(problem, shape)| shape.generate(problem, size, count, seed).to_string())
}

#[test]
fn every_shape_gets_the_naive_answers() {
    let mut sizes: Vec<u32> = vec![2, 3, 4, 17, 513];
    if super::is_thorough() {
        sizes.extend([1025, 8193]);
    }
    for size in sizes {
        for input in inputs(1 + size as usize / 2000, size, 2 * size + 2000, size.into()) {
            check_solvers(input.as_bytes(), &[]);
        }
    }
}

#[test]
fn a_damaged_input_is_refused_at_the_same_line() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..if super::is_thorough() { 150 } else { 40 } {
        for input in inputs(2, rng.u32(3..12), rng.u32(..600), seed) {
            let mut bytes = input.into_bytes();
            for _ in 0..rng.usize(1..3) {
                let at = rng.usize(..bytes.len().max(1)).min(bytes.len());
                let byte = *rng.choice(b"0123456789 \n\r-+x").unwrap();
                match rng.u8(..8) {
                    0 => bytes.truncate(at),
                    1..=3 if at < bytes.len() => bytes[at] = byte,
                    _ => bytes.insert(at, byte),
                }
            }
            check_solvers(&bytes, &[rng.usize(1..9), rng.usize(1..5000)]);
        }
    }
}

/// Lines are joined, numbers dropped and added, and line ends varied, at every size of read.
#[test]
fn the_first_typo_is_named_wherever_it_falls() {
    let mut rng = Rng::with_seed(3);
    for seed in 0..if super::is_thorough() { 60 } else { 10 } {
        let long = if super::is_thorough() { 12_000 } else { 3000 };
        let operations = if seed % 20 == 0 { long } else { rng.u32(2..9) };
        for input in inputs(9, 3, operations, seed) {
            let mut lines: Vec<String> = input.lines().map(String::from).collect();
            let line = rng.choice(&mut lines).unwrap();
            match rng.u8(..5) {
                0 | 1 => line.truncate(line.len() - 2),
                2 | 3 => *line += &format!(" {}", rng.u8(..5)),
                _ => {}
            }
            let ends = ["\n", "\r\n", "\r", " \n", "\n\n", "\r\n \r\n", " "];
            let text: String =
                lines.iter().flat_map(|line| [line, ends[rng.usize(..ends.len())]]).collect();
            for size in [1, rng.usize(2..100), usize::MAX] {
                check_solvers(text.as_bytes(), &[size]);
                check_solvers(text.trim_end().as_bytes(), &[size]);
            }
        }
    }
}

#[test]
fn unicode_is_normalized_however_it_is_divided() {
    let text = "\u{feff}1\u{a0}2\u{3000}3\r\n\u{e9}\x1a4\x1a\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        for size in 1..6 {
            assert_eq!(normalized(&bytes, &[size]), "1 2 3\r\n\u{e9}\x1a4".as_bytes());
        }
    }
    assert_eq!(normalized(b"1\xa02\xe3\x80", &[1]), "1\u{fffd}2\u{fffd}".as_bytes());
    assert_eq!(normalized(b"\xff\xfe1\x002", &[1]), "1\u{fffd}".as_bytes());

    let mut rng = Rng::with_seed(2);
    let alphabet = b"1 \n\0\x1a\xef\xbb\xbf\xff\xfe\xc2\xa0\xe3\x80";
    for _ in 0..20_000 {
        let bytes: Vec<u8> = (0..rng.usize(..12)).map(|_| *rng.choice(alphabet).unwrap()).collect();
        let text = normalized(&bytes, &[rng.usize(1..4), 1]);
        assert!(text.is_ascii() || tokenize(&text).is_bad, "what is not a space is refused");
    }
}
