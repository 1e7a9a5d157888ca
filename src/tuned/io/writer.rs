//! Prints numbers, one to a line, without a branch on their length.

use std::io::{self, BufWriter, Write};

use super::MAX_NUMBERS;
use crate::tuned::cpu::Cpu;

/// The longest line that the fast way prints: eight digits and LF.
const LINE: usize = 9;

/// A buffered sink for numbers.
pub struct Writer<W: Write> {
    pub sink: BufWriter<W>,
    cpu: Cpu,
    words: Vec<[u32; 2]>,
    text: Vec<u8>,
}

impl<W: Write> Writer<W> {
    pub fn new(sink: W, cpu: Cpu) -> Self {
        Self {
            sink: BufWriter::with_capacity(1 << 16, sink),
            cpu,
            words: vec![[0; 2]; MAX_NUMBERS],
            text: vec![0; MAX_NUMBERS * LINE],
        }
    }

    /// The greatest number that is printed the fast way. The least is 1.
    pub const FAST: u32 = 99_999_999;

    /// Prints up to [`MAX_NUMBERS`] numbers.
    pub fn print(&mut self, numbers: &[u32]) -> io::Result<()> {
        let is_slow = |found: bool, number: &u32| found | (number.wrapping_sub(1) >= Self::FAST);
        if self.cpu.run(|_| numbers.iter().fold(false, is_slow)) {
            return numbers.iter().try_for_each(|number| writeln!(self.sink, "{number}"));
        }
        let words = &mut self.words[..numbers.len()];
        let text = &mut self.text[..numbers.len() * LINE];
        let lines = self.cpu.run(
            #[inline(always)]
            move |_| {
                // A loop of its own, which the compiler vectorises.
                for (word, &number) in words.iter_mut().zip(numbers) {
                    *word = [four_digits(number / 10_000), four_digits(number % 10_000)];
                }
                // Going backwards, each line overwrites the leading zeros of the next.
                let mut start = text.len();
                for &[first, last] in words.iter().rev() {
                    let word = u64::from(first) | (u64::from(last) << 32);
                    let line = &mut text[start - LINE..start];
                    line[..8].copy_from_slice(&(word | 0x3030_3030_3030_3030).to_le_bytes());
                    line[8] = b'\n';
                    start -= LINE - word.trailing_zeros() as usize / 8;
                }
                &text[start..]
            },
        );
        self.sink.write_all(lines)
    }
}

/// The digits of a number below 10,000, one to a byte, the first lowest. The multiplications
/// and shifts divide by 100, and then both halves by 10.
#[inline(always)]
fn four_digits(number: u32) -> u32 {
    let hundreds = (number * 5243) >> 19;
    let pairs = hundreds | ((number - hundreds * 100) << 16);
    let tens = ((pairs * 103) >> 10) & 0x000f_000f;
    tens | ((pairs - tens * 10) << 8)
}
