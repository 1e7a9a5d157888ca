//! Merges two sorted slices with AVX2, sixteen records a step.
//!
//! Lay the next sixteen of one slice against the next sixteen of the other, reversed. The lesser
//! of each pair are the sixteen least of all, rising and then falling. Four rounds of swaps sort
//! such a sequence.

use std::arch::x86_64::*;

use super::node::Set;
use super::MAX_SLICE;
use crate::tuned::cpu::Avx2;

const MAX: usize = MAX_SLICE as usize;

/// `MAX` zeros and then all ones. OR with it makes what follows a slice the greatest number.
static PADDING: [[u32; MAX]; 3] = [[0; MAX], [u32::MAX; MAX], [u32::MAX; MAX]];

/// Writes the union of slices `a` and `b` of `records` from `out` on, and up to 15 more numbers.
#[inline(always)]
pub fn merge(avx2: Avx2, records: &mut [u32], a: Set, b: Set, out: usize) {
    let (a_len, b_len) = (a.len as usize, b.len as usize);
    let len = a_len.saturating_add(b_len);
    assert!(len <= MAX && records[out.max(a.at.max(b.at) as usize)..].len() >= len + 16);
    let (records, padding) = (records.as_mut_ptr(), PADDING.as_ptr().cast::<u32>());
    // SAFETY: AVX2 is present. Whatever the data, `i + j == done < len` at every access, so each
    // lies within `len + 16` of `a.at`, `b.at` or `out`, as asserted, or within `PADDING`.
    unsafe {
        let (a, b) = (records.add(a.at as usize), records.add(b.at as usize));
        let (a_padding, b_padding) = (padding.add(MAX - a_len), padding.add(MAX - b_len));
        let load = |at: *const u32| _mm256_loadu_si256(at.cast());
        let store = |at: usize, v: __m256i| _mm256_storeu_si256(records.add(out + at).cast(), v);
        let (mut i, mut done) = (0, 0);
        while done < len {
            let (mut least, mut taken) = ([_mm256_setzero_si256(); 2], 0);
            for (half, &(i, j)) in [(i, done - i + 8), (i + 8, done - i)].iter().enumerate() {
                let x = _mm256_or_si256(load(a.add(i)), load(a_padding.add(i)));
                let y = _mm256_or_si256(load(b.add(j)), load(b_padding.add(j)));
                let y = _mm256_permutevar8x32_epi32(y, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
                least[half] = _mm256_min_epu32(x, y);
                let from_a = _mm256_castsi256_ps(_mm256_cmpeq_epi32(least[half], x));
                taken += _mm256_movemask_ps(from_a).count_ones() as usize;
            }
            store(done, sort_eight(avx2, _mm256_min_epu32(least[0], least[1])));
            store(done + 8, sort_eight(avx2, _mm256_max_epu32(least[0], least[1])));
            (i, done) = (i + taken, done + 16);

            // If all came from one side, more are likely to: copy while they do.
            if done + 64 < len && taken % 16 == 0 {
                let j = done - i;
                let (from, left, bound) = match taken {
                    0 => (b.add(j), b_len.saturating_sub(j), *a.add(i) | *a_padding.add(i)),
                    _ => (a.add(i), a_len.saturating_sub(i), *b.add(j) | *b_padding.add(j)),
                };
                let (most, mut copied) = (left.min(len - done) / 16 * 16, 0);
                while copied < most && *from.add(copied + 15) < bound {
                    store(done + copied, load(from.add(copied)));
                    store(done + copied + 8, load(from.add(copied + 8)));
                    copied += 16;
                }
                (i, done) = (i + copied * (taken / 16), done + copied);
            }
        }
    }
}

/// The last three rounds: orders the pairs that are four, two and one lanes apart.
#[inline(always)]
fn sort_eight(_: Avx2, v: __m256i) -> __m256i {
    // SAFETY: AVX2 is present.
    unsafe {
        let w = _mm256_permute2x128_si256(v, v, 1);
        let v = _mm256_blend_epi32(_mm256_min_epu32(v, w), _mm256_max_epu32(v, w), 0b1111_0000);
        let w = _mm256_shuffle_epi32(v, 0b01_00_11_10);
        let v = _mm256_blend_epi32(_mm256_min_epu32(v, w), _mm256_max_epu32(v, w), 0b1100_1100);
        let w = _mm256_shuffle_epi32(v, 0b10_11_00_01);
        _mm256_blend_epi32(_mm256_min_epu32(v, w), _mm256_max_epu32(v, w), 0b1010_1010)
    }
}
