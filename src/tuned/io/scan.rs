//! Decodes ordinary text with AVX2, in two passes that hardly branch.
//!
//! The first turns each window of 64 bytes into bit masks, finds where numbers end, and copies
//! out the eight bytes before each end. The second converts those words, eight at a time.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::MAX_NUMBERS;
use crate::tuned::cpu::{Avx2, Cpu};

/// Windows overlap by eight bytes, so each sees the whole of any number that ends in it.
const STRIDE: usize = 56;
/// The bits of a window that the one before has not covered.
const FRESH: u64 = !0xff;

/// Decodes a piece into `out` by way of `words`, and counts its numbers and line breaks.
/// `None` unless it is all whitespace and numbers of up to eight digits.
///
/// `text` is 8 bytes that end in whitespace, the piece, and 64 spaces.
pub fn scan(
    avx2: Avx2,
    text: &[u8],
    words: &mut [u64; MAX_NUMBERS],
    out: &mut [u32],
) -> Option<(usize, u64)> {
    Cpu::Avx2(avx2).run(
        #[inline(always)]
        move |_| {
            let (mut count, mut line_breaks, mut unusual) = (0, 0, 0);
            let mut rest = text;
            while let Some(window) = rest.first_chunk::<72>() {
                let [digit, other, cr, lf] = classify(avx2, window);
                let run_of_2 = digit & digit << 1;
                let run_of_4 = run_of_2 & run_of_2 << 2;
                unusual |= other | run_of_4 & run_of_4 << 4 & digit << 8;
                line_breaks += u64::from(((cr | lf & !(cr << 1)) & FRESH).count_ones());

                // Copying a few words too many costs less than a mispredicted loop.
                let mut ends = (digit << 1 & !digit) >> 8;
                let mut slot = count;
                count += ends.count_ones() as usize;
                loop {
                    for word in &mut words[slot..][..16] {
                        let at = ends.trailing_zeros() as usize;
                        *word = u64::from_le_bytes(window[at..at + 8].try_into().unwrap());
                        ends &= ends.wrapping_sub(1);
                    }
                    slot += 16;
                    if slot >= count {
                        break;
                    }
                }
                rest = &rest[STRIDE..];
            }
            let groups = words[..count.next_multiple_of(8)].chunks_exact(8);
            for (words, numbers) in groups.zip(out.chunks_exact_mut(8)) {
                numbers.copy_from_slice(&convert(avx2, words.try_into().unwrap()));
            }
            (unusual & FRESH == 0).then_some((count, line_breaks))
        },
    )
}

/// Which of the first 64 bytes are digits, neither digits nor whitespace, CR and LF.
#[inline(always)]
fn classify(_: Avx2, window: &[u8; 72]) -> [u64; 4] {
    /// Each whitespace byte, at the index of its low four bits.
    const SPACES: [[u8; 16]; 2] = [*b" \0\0\0\0\0\0\0\0\t\n\0\x0c\r\0\0"; 2];
    let mut masks = [0; 4];
    for offset in [0, 32] {
        // SAFETY: AVX2 is present, and both loads lie within their arrays.
        let half = unsafe {
            let bytes = _mm256_loadu_si256(window.as_ptr().add(offset).cast());
            let spaces = _mm256_loadu_si256(SPACES.as_ptr().cast());
            let space = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(spaces, bytes), bytes);
            // The sum takes the ten digits to the ten largest signed bytes.
            let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
            let digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(127 - 10));
            [
                _mm256_movemask_epi8(digit),
                !_mm256_movemask_epi8(_mm256_or_si256(digit, space)),
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'\r' as i8))),
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'\n' as i8))),
            ]
        };
        for kind in 0..4 {
            masks[kind] |= u64::from(half[kind] as u32) << offset;
        }
    }
    masks
}

/// The number that ends each word of text.
#[inline(always)]
fn convert(_: Avx2, words: [u64; 8]) -> [u32; 8] {
    // SAFETY: AVX2 is present, and any bits are valid as integers and as vectors.
    unsafe {
        let mut halves = transmute::<[u64; 8], [__m256i; 2]>(words);
        let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
        for half in &mut halves {
            // With the units lowest, subtracting 1 from the spaces' mask sets the number's bytes.
            let bytes = _mm256_shuffle_epi8(*half, _mm256_setr_epi64x(low, high, low, high));
            let zero = _mm256_set1_epi8(b'0' as i8);
            let keep = _mm256_sub_epi64(_mm256_cmpgt_epi8(zero, bytes), _mm256_set1_epi64x(1));
            let digits = _mm256_and_si256(_mm256_subs_epu8(bytes, zero), keep);
            let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            *half = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
        }
        let fours = _mm256_packus_epi32(halves[0], halves[1]);
        let numbers = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
        transmute::<__m256i, [u32; 8]>(_mm256_permute4x64_epi64(numbers, 0b11_01_10_00))
    }
}
