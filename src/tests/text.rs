use std::io::{self, Read};

use fastrand::Rng;

use super::{check_reader, cpus, in_pieces};
use crate::tuned::cpu::Cpu;
use crate::tuned::io::{Reader, Writer, MAX_NUMBERS};

/// Numbers and whitespace, with something else once in `rarity` tokens.
fn text(rng: &mut Rng, tokens: usize, rarity: u32) -> Vec<u8> {
    let longest = rng.u32(1..=7);
    let mut bytes = Vec::new();
    for _ in 0..tokens {
        match rng.u32(..rarity * 5) {
            0 => bytes.push(rng.u8(..)),
            1 => bytes.extend(format!("+{}", rng.u16(..)).bytes()),
            2 => bytes.extend(format!("{:01$}", rng.u16(..), rng.usize(..30)).bytes()),
            3 => bytes.extend((rng.u64(..) >> rng.u32(25..40)).to_string().bytes()),
            4 => bytes.push(b'\x0c'),
            _ => bytes.extend((0..rng.u32(1..=longest)).map(|_| rng.u8(b'0'..=b'9'))),
        }
        let spaces = if rng.u8(..) == 0 { 200 } else { rng.usize(1..3) };
        bytes.extend((0..spaces).map(|_| *rng.choice(b"   \n\n\r\t").unwrap()));
    }
    bytes.truncate(bytes.len().saturating_sub(rng.usize(..3)));
    bytes
}

/// The length of each piece that is decoded, and whether the scanner did it.
fn pieces<'a>(
    bytes: &'a [u8],
    sizes: &'a [usize],
    cpu: Cpu,
) -> impl Iterator<Item = (usize, bool)> + 'a {
    let mut reader = Reader::new(in_pieces(bytes, sizes), cpu);
    std::iter::from_fn(move || {
        let piece = reader.begin_piece()?;
        let is_scanned = !piece.is_empty() && reader.scan_piece(piece.clone()).is_some();
        let len = if is_scanned { piece.len() } else { reader.decode()?.0.len() };
        reader.consume(reader.numbers().len());
        (len > 0 || reader.fill().unwrap()).then_some((len, is_scanned))
    })
}

#[test]
fn reader_matches_the_reference_in_any_pieces() {
    let mut rng = Rng::with_seed(1);
    let mut long_pieces = 0;
    let mut scanned = 0;
    for round in 0..1500 {
        let tokens = if round % 100 == 0 { 30_000 } else { rng.usize(..400) };
        let rarity = 10_u32.pow(rng.u32(..9));
        let bytes = text(&mut rng, tokens, rarity);
        let sizes = [(); 3].map(|()| (1 << rng.usize(..18)) | rng.usize(..2));
        check_reader(&bytes, &sizes);
        for (_, is_scanned) in pieces(&bytes, &sizes, Cpu::detect()).filter(|piece| piece.0 > 64) {
            long_pieces += 1;
            scanned += usize::from(is_scanned);
        }
    }
    // Most pieces of several windows go the fast way, and some do not.
    assert!(
        scanned > 2000 && (80..99).contains(&(100 * scanned / long_pieces)),
        "{scanned} of {long_pieces}"
    );
}

#[test]
fn reader_matches_the_reference_on_arbitrary_bytes() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let bytes: Vec<u8> = (0..rng.usize(..200)).map(|_| rng.u8(..) >> rng.u8(..3)).collect();
        check_reader(&bytes, &[rng.usize(1..100)]);
    }
}

#[test]
fn every_byte_is_classified_at_every_place_in_a_window() {
    for byte in 0..=u8::MAX {
        for at in 0..128 {
            let mut bytes = b"12 345\r\n".repeat(16);
            bytes[at] = byte;
            check_reader(&bytes, &[]);
        }
    }
}

#[test]
fn numbers_of_every_length_may_end_anywhere_in_a_window() {
    for offset in 0..120 {
        for number in ["7", "1234567", "98765432", "100000000", "4294967295", "4294967296"] {
            check_reader(format!("{:offset$}{number}\r\n1\n", "").as_bytes(), &[]);
        }
    }
}

#[test]
fn the_limits_of_a_piece_do_not_depend_on_the_reads() {
    for sizes in [&[][..], &[1000], &[4095, 1]] {
        check_reader(&b"1 ".repeat(5000), sizes);
        for len in 4094..4098 {
            check_reader(format!("5\n{}7 8", "0".repeat(len - 1)).as_bytes(), sizes);
            check_reader(format!("5\n{}", "0".repeat(len)).as_bytes(), sizes);
        }
    }
}

#[test]
fn only_unusual_text_takes_the_slow_way() {
    for (line, is_unusual) in [
        ("1 22 9999999\n", false),
        ("1 22 9999999\r\n", false),
        ("1\t22  9999999 \r", false),
        ("1 22 9999999 ", false),
        ("1 22 10000000\n", true),
        ("1 +22 9999999\n", true),
    ] {
        for cpu in cpus() {
            let text = line.repeat(100);
            assert!(
                pieces(text.as_bytes(), &[], cpu).any(|piece| piece == (text.len(), !is_unusual))
            );
        }
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            std::mem::replace(&mut self.0, true)
                .then_some(0)
                .ok_or(io::ErrorKind::Interrupted.into())
        }
    }
    let mut reader = Reader::new(Interrupted(false).chain(&b"42\n"[..]), Cpu::detect());
    assert!(reader.fill().unwrap() && reader.decode().is_some());
    assert_eq!(reader.numbers(), [42]);
}

#[test]
fn writer_matches_std() {
    let mut rng = Rng::with_seed(3);
    let edges = (1..=8).flat_map(|power| [10_u32.pow(power - 1), 10_u32.pow(power) - 1]);
    let halves = (1..10_000).flat_map(|half| [half, half * 10_000]);
    let random = (0..50_000).map(|_| (rng.u32(..100_000_000) >> rng.u32(..27)).max(1));
    let slow = [0, 7, 100_000_000, 998_244_350, u32::MAX];
    let numbers: Vec<u32> = edges.chain(halves).chain(random).chain(slow).collect();
    let expected: String = numbers.iter().map(|number| number.to_string() + "\n").collect();
    for cpu in cpus() {
        for batch in [1, 13, MAX_NUMBERS] {
            let mut output = Vec::new();
            let mut writer = Writer::new(&mut output, cpu);
            numbers.chunks(batch).for_each(|numbers| writer.print(numbers).unwrap());
            drop(writer);
            assert!(output == expected.as_bytes());
        }
    }
}
