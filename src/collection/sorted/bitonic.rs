//! Merges two sorted slices with AVX2, eight records a step.
//!
//! Lay the next eight of one slice against the next eight of the other, reversed. The lesser of
//! each pair are the eight least of all, rising and then falling. Three rounds of swaps sort them.

use std::arch::x86_64::*;

use super::node::Set;
use super::MAX_SLICE;
use crate::cpu::Avx2;

const MAX: usize = MAX_SLICE as usize;

/// `MAX` zeros and then all ones. OR with it makes what follows a slice the greatest number.
static PADDING: [[u32; MAX]; 3] = [[0; MAX], [u32::MAX; MAX], [u32::MAX; MAX]];

/// Writes the union of slices `a` and `b` of `records` from `out` on, and up to 7 more numbers.
#[inline(always)]
pub fn merge(_: Avx2, records: &mut [u32], a: Set, b: Set, out: usize) {
    let (a_len, b_len) = (a.len as usize, b.len as usize);
    let len = a_len + b_len;
    assert!(len <= MAX && out.max(a.at.max(b.at) as usize) + len + 8 <= records.len());
    let (records, padding) = (records.as_mut_ptr(), PADDING.as_ptr().cast::<u32>());
    // SAFETY: AVX2 is present. Whatever the data, `i + j == done < len` at every access, so each
    // lies within `len + 8` of `a.at`, `b.at` or `out`, as asserted, or within `PADDING`.
    unsafe {
        let (a, b, out) =
            (records.add(a.at as usize), records.add(b.at as usize), records.add(out));
        let (a_padding, b_padding) = (padding.add(MAX - a_len), padding.add(MAX - b_len));
        let load = |at: *const u32| _mm256_loadu_si256(at.cast());
        macro_rules! sort_pairs {
            ($v:expr, $partners:expr, $upper:literal) => {
                _mm256_blend_epi32(
                    _mm256_min_epu32($v, $partners),
                    _mm256_max_epu32($v, $partners),
                    $upper,
                )
            };
        }
        let (mut i, mut done) = (0, 0);
        while done < len {
            let j = done - i;
            let rising = _mm256_or_si256(load(a.add(i)), load(a_padding.add(i)));
            let other = _mm256_or_si256(load(b.add(j)), load(b_padding.add(j)));
            let falling =
                _mm256_permutevar8x32_epi32(other, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
            let v = _mm256_min_epu32(rising, falling);
            let from_a = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(v, rising)));
            let v = sort_pairs!(v, _mm256_permute2x128_si256(v, v, 1), 0b1111_0000);
            let v = sort_pairs!(v, _mm256_shuffle_epi32(v, 0b01_00_11_10), 0b1100_1100);
            let v = sort_pairs!(v, _mm256_shuffle_epi32(v, 0b10_11_00_01), 0b1010_1010);
            _mm256_storeu_si256(out.add(done).cast(), v);
            let taken = from_a.count_ones() as usize;
            (i, done) = (i + taken, done + 8);

            // If all eight came from one side, more are likely to: copy while they do.
            if done + 16 < len && taken % 8 == 0 {
                let j = done - i;
                let (from, left, bound) = match taken {
                    8 => (a.add(i), a_len.saturating_sub(i), *b.add(j) | *b_padding.add(j)),
                    _ => (b.add(j), b_len.saturating_sub(j), *a.add(i) | *a_padding.add(i)),
                };
                let (most, mut copied) = (left.min(len - done) / 8 * 8, 0);
                while copied < most && *from.add(copied + 7) < bound {
                    _mm256_storeu_si256(out.add(done + copied).cast(), load(from.add(copied)));
                    copied += 8;
                }
                (i, done) = (i + copied * (taken / 8), done + copied);
            }
        }
    }
}
