//! Merges two sorted slices with AVX2, sixteen records a step, with no branch inside a step.
//!
//! Lay the next sixteen of one slice against the next sixteen of the other, reversed. The lesser
//! of each pair are the sixteen least of all, rising and then falling. Four rounds of swaps sort
//! such a sequence.
//!
//! Slices that are nearly in order need few such steps. Sixteen records of one that all come before
//! the other's next record are simply copied.

use std::arch::x86_64::*;
use std::ops::Range;

use crate::tuned::cpu::Avx2;

const MAX: usize = super::set::MAX_SLICE as usize;
/// With this many records left or fewer, looking for blocks to copy costs more than it saves.
const FEW_LEFT: usize = 80;

/// `MAX` zeros and then the greatest number. OR with it hides whatever follows a slice.
static PADDING: [[u32; MAX]; 3] = [[0; MAX], [i32::MAX as u32; MAX], [i32::MAX as u32; MAX]];

/// Writes the union of two slices of `records` from `out` on, and up to 15 more numbers.
#[inline(always)]
pub fn interleave(avx2: Avx2, records: &mut [u32], a: Range<usize>, b: Range<usize>, out: usize) {
    let (a_len, b_len) = (a.end.wrapping_sub(a.start), b.end.wrapping_sub(b.start));
    let len = a_len.saturating_add(b_len);
    assert!(len <= MAX && records[out.max(a.start).max(b.start)..].len() >= len + 16);
    let (records, padding) = (records.as_mut_ptr(), PADDING.as_ptr().cast::<u32>());
    // SAFETY: AVX2 is present. Whatever the data, `i <= done <= len` at every access: `i` never
    // grows by more than `done` does, and a copy or a further step needs `done` to stay below `len`.
    // Each access reaches at most 16 numbers past `i`, `done - i` or `done`. So it lies within
    // `len + 16` of `a.start`, `b.start` or `out`, as asserted, or within `2 * MAX + 16` of the
    // start of `PADDING`. `copy_to` allows its source and its target to overlap.
    unsafe {
        let load = |start: usize, len: usize, at: usize| {
            let numbers = _mm256_loadu_si256(records.add(start + at).cast());
            _mm256_or_si256(numbers, _mm256_loadu_si256(padding.add(MAX - len + at).cast()))
        };
        let backwards = _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0);
        let from_a = |i: usize| load(a.start, a_len, i);
        let from_b = |j: usize| _mm256_permutevar8x32_epi32(load(b.start, b_len, j), backwards);
        let store = |at: usize, v: __m256i| _mm256_storeu_si256(records.add(out + at).cast(), v);
        let a_at = |i: usize| *records.add(a.start + i) | *padding.add(MAX - a_len + i);
        let b_at = |j: usize| *records.add(b.start + j) | *padding.add(MAX - b_len + j);
        let copy = |from: usize, at: usize| records.add(from).copy_to(records.add(out + at), 16);

        // Of the `done` records that have been written, `i` came from `a`, and the rest from `b`.
        let (mut i, mut done) = (0, 0);
        loop {
            if len - done > FEW_LEFT {
                let (next_a, next_b) = (a_at(i), b_at(done - i));
                while done + 16 < len && a_at(i + 15) < next_b {
                    copy(a.start + i, done);
                    i += 16;
                    done += 16;
                }
                while done + 16 < len && b_at(done - i + 15) < next_a {
                    copy(b.start + done - i, done);
                    done += 16;
                }
            }

            let (x, y) = ([from_a(i), from_a(i + 8)], [from_b(done - i + 8), from_b(done - i)]);
            let least = [_mm256_min_epi32(x[0], y[0]), _mm256_min_epi32(x[1], y[1])];
            let [low, high] = sort_sixteen(avx2, least);
            store(done, low);
            store(done + 8, high);
            done += 16;
            if done >= len {
                return;
            }
            // Each pair that `a` won sets two bits of the mask.
            let won = [_mm256_cmpgt_epi32(y[0], x[0]), _mm256_cmpgt_epi32(y[1], x[1])];
            i += _mm256_movemask_epi8(_mm256_packs_epi32(won[0], won[1])).count_ones() as usize / 2;
        }
    }
}

/// Orders the pairs that are eight, four, two and one lanes apart. Between the rounds, shuffles
/// bring each number opposite its next partner.
#[inline(always)]
fn sort_sixteen(_: Avx2, [x, y]: [__m256i; 2]) -> [__m256i; 2] {
    // SAFETY: AVX2 is present.
    unsafe {
        let (low, high) = (_mm256_min_epi32(x, y), _mm256_max_epi32(x, y));
        let mut x = _mm256_permute2x128_si256(low, high, 0x20);
        let mut y = _mm256_permute2x128_si256(low, high, 0x31);
        for _ in 0..3 {
            let (low, high) = (_mm256_min_epi32(x, y), _mm256_max_epi32(x, y));
            (x, y) = (_mm256_unpacklo_epi32(low, high), _mm256_unpackhi_epi32(low, high));
        }
        [_mm256_permute2x128_si256(x, y, 0x20), _mm256_permute2x128_si256(x, y, 0x31)]
    }
}
