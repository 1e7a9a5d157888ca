//! Works out which line each number stood on, which the tuned reader does not keep track of.

use crate::tuned::cpu::Cpu;

/// How far back from before the latest piece a number may be asked about: the two of an
/// incomplete operation, and the one before them.
const REMEMBERED: usize = 3;

/// The line ends in the latest piece of text.
pub struct LineEnds {
    /// The line on which the piece starts.
    first: u64,
    /// For each line end, how many of the piece's numbers precede it. Scratch space follows.
    ends: Vec<u32>,
    end_count: usize,
    number_count: usize,
    ends_in_cr: bool,
    /// The lines of the numbers before the piece, the latest first.
    earlier: [u64; REMEMBERED],
}

impl LineEnds {
    pub fn new() -> Self {
        let ends = Vec::new();
        let earlier = [1; REMEMBERED];
        Self { first: 1, ends, end_count: 0, number_count: 0, ends_in_cr: false, earlier }
    }

    /// The line reached so far.
    pub fn current(&self) -> u64 {
        self.first + self.end_count as u64
    }

    /// The line of the latest number if `back` is 1, of the one before if it is 2, and so on.
    pub fn counting_back(&self, back: usize) -> u64 {
        let Some(index) = self.number_count.checked_sub(back) else {
            return self.earlier[back - self.number_count - 1];
        };
        let ends = &self.ends[..self.end_count];
        self.first + ends.partition_point(|&before| before as usize <= index) as u64
    }

    /// Moves on to the next piece, which has only numbers and whitespace and ends in whitespace.
    /// Returns, for each of its line ends, how many of its numbers come before.
    pub fn find_ends(&mut self, text: &[u8], cpu: Cpu) -> &[u32] {
        self.earlier = std::array::from_fn(|index| self.counting_back(index + 1));
        self.first = self.current();
        if self.ends.len() < text.len() + 64 {
            self.ends.resize(text.len() + 64, 0);
        }
        let ends = &mut self.ends[..];
        let after_cr = self.ends_in_cr;
        (self.end_count, self.number_count) = cpu.run(
            #[inline(always)]
            move |cpu| scan(text, after_cr, ends, cpu),
        );
        self.ends_in_cr = text.ends_with(b"\r");
        &self.ends[..self.end_count]
    }
}

/// Fills `ends`, and counts the line ends and the numbers. LF, CR and CRLF each end one line.
/// Like the tuned scanner, it works on bit masks of 64 bytes at a time.
#[inline(always)]
fn scan(text: &[u8], after_cr: bool, ends: &mut [u32], cpu: Cpu) -> (usize, usize) {
    let (whole, part) = text.split_at(text.len() / 64 * 64);
    let mut last = [b' '; 64];
    last[..part.len()].copy_from_slice(part);

    let mut end_count = 0;
    let mut number_count = 0;
    let mut most = 0;
    let mut after_token = 0;
    let mut after_cr = u64::from(after_cr);
    for mut text in [whole, &last] {
        while let Some((window, rest)) = text.split_first_chunk() {
            let token = cpu.mask(window, |byte| byte as i8 > b' ' as i8);
            let cr = cpu.mask(window, |byte| byte == b'\r');
            let lf = cpu.mask(window, |byte| byte == b'\n');
            let starts = token & !((token << 1) | after_token);
            let mut breaks = cr | (lf & !((cr << 1) | after_cr));
            after_token = token >> 63;
            after_cr = cr >> 63;

            // Filling a few slots too many keeps the length of this loop predictable.
            let found = breaks.count_ones() as usize;
            most = most.max((found + 1) & !1);
            for pair in ends[end_count..][..most].chunks_exact_mut(2) {
                for end in pair {
                    let below = breaks.wrapping_sub(1);
                    *end = number_count + (starts & (below ^ breaks)).count_ones();
                    breaks &= below;
                }
            }
            end_count += found;
            text = rest;
            number_count += starts.count_ones();
        }
    }
    (end_count, number_count as usize)
}
