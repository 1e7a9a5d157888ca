//! Decodes ordinary text in two passes that hardly branch.
//!
//! The first turns each window of 64 bytes into a bit mask of its digits, finds where numbers end,
//! and copies out the word of eight bytes before each end. The second converts those words.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use crate::tuned::cpu::Cpu;

pub const WINDOW: usize = 64;
pub const WORD: usize = 8;
/// A 1 in each byte of a word.
const ONES: u64 = 0x0101_0101_0101_0101;

/// Decodes a piece into `numbers`, by way of `words`, and returns how many it has. `None` unless
/// it is all ordinary whitespace and numbers of up to seven digits.
///
/// `text` is a word that ends in whitespace, the piece, and a window of spaces.
pub fn scan(text: &[u8], words: &mut [u64], numbers: &mut [u32], cpu: Cpu) -> Option<usize> {
    cpu.run(
        #[inline(always)]
        move |cpu| {
            let count = copy_words(text, words, cpu)?;
            let words = &mut words[..count.next_multiple_of(8)];
            words[count..].fill(0);
            let mut too_long = false;
            for (words, numbers) in words.chunks_exact(8).zip(numbers.chunks_exact_mut(8)) {
                too_long |= convert(words.first_chunk()?, numbers.first_chunk_mut()?, cpu);
            }
            (!too_long).then_some(count)
        },
    )
}

#[inline(always)]
fn copy_words(mut text: &[u8], words: &mut [u64], cpu: Cpu) -> Option<usize> {
    let mut count = 0;
    let mut most = 0;
    let mut carry = 0;
    let mut unusual = false;
    while let Some(bytes) = text.first_chunk::<{ WORD + WINDOW }>() {
        let window: &[u8; WINDOW] = bytes.last_chunk()?;
        let (digits, others) = classify(window, cpu);
        unusual |= others;
        let mut ends = ((digits << 1) | carry) & !digits;
        carry = digits >> 63;

        // Copy as many words as the fullest window so far had. A few too many cost less than a
        // loop whose length cannot be predicted.
        let found = ends.count_ones() as usize;
        most = most.max((found + 3) & !3);
        for group in words[count..][..most].chunks_exact_mut(4) {
            for word in group {
                *word = u64::from_le_bytes(*bytes[ends.trailing_zeros() as usize..].first_chunk()?);
                ends &= ends.wrapping_sub(1);
            }
        }
        count += found;
        text = &text[WINDOW..];
    }
    (!unusual).then_some(count)
}

/// The mask of the digits, and whether any byte is neither a digit nor ordinary whitespace.
#[inline(always)]
fn classify(window: &[u8; WINDOW], cpu: Cpu) -> (u64, bool) {
    match cpu {
        Cpu::Portable => {
            let is_other = |found: bool, &byte: &u8| {
                let is_space = (byte == b' ') | (byte == b'\t') | (byte == b'\n') | (byte == b'\r');
                found | !(byte.is_ascii_digit() | is_space)
            };
            (cpu.mask(window, |byte| byte as i8 >= b'0' as i8), window.iter().fold(false, is_other))
        }
        #[cfg(target_arch = "x86_64")]
        // SAFETY: AVX2 is present, and any bits are valid as a vector.
        Cpu::Avx2(_) => unsafe {
            /// Each whitespace byte, at the index of its low four bits.
            const SPACES: [[u8; 16]; 2] = [*b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0"; 2];
            let spaces = transmute::<[[u8; 16]; 2], __m256i>(SPACES);
            let mut digits = 0;
            let mut known = _mm256_set1_epi8(-1);
            for &bytes in transmute::<[u8; WINDOW], [__m256i; 2]>(*window).iter().rev() {
                // The sum takes the ten digits to the ten greatest signed bytes.
                let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
                let digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(127 - 10));
                let space = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(spaces, bytes), bytes);
                known = _mm256_and_si256(known, _mm256_or_si256(digit, space));
                digits = (digits << 32) | u64::from(_mm256_movemask_epi8(digit) as u32);
            }
            (digits, _mm256_movemask_epi8(known) != -1)
        },
    }
}

/// Finds the number that ends each word. True if one fills its word, and so may be longer.
///
/// The bytes are reversed to put the units lowest. Subtracting 1 from a mask of the spaces then
/// selects the number's digits, which are summed in twos, in fours, and at last all together.
#[inline(always)]
fn convert(words: &[u64; 8], numbers: &mut [u32; 8], cpu: Cpu) -> bool {
    match cpu {
        Cpu::Portable => {
            let mut too_long = false;
            for (number, word) in numbers.iter_mut().zip(words) {
                // Bit 4 is set in every digit, and in no whitespace.
                let bytes = word.swap_bytes();
                let spaces = (!bytes >> 4) & ONES;
                too_long |= spaces == 0;
                let digits = (bytes & (15 * ONES) & spaces.wrapping_sub(1) & !spaces).swap_bytes();
                let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
                let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
                *number = (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as u32;
            }
            too_long
        }
        #[cfg(target_arch = "x86_64")]
        // SAFETY: AVX2 is present, and any bits are valid as integers and as vectors.
        Cpu::Avx2(_) => unsafe {
            let mut halves = transmute::<[u64; 8], [__m256i; 2]>(*words);
            let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
            let mut eighth = _mm256_setzero_si256();
            for half in &mut halves {
                let bytes = _mm256_shuffle_epi8(*half, _mm256_setr_epi64x(low, high, low, high));
                let zero = _mm256_set1_epi8(b'0' as i8);
                let spaces = _mm256_cmpgt_epi8(zero, bytes);
                let own = _mm256_sub_epi64(spaces, _mm256_set1_epi64x(1));
                eighth = _mm256_or_si256(eighth, _mm256_andnot_si256(spaces, own));
                let digits = _mm256_and_si256(_mm256_subs_epu8(bytes, zero), own);
                let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((10 << 8) + 1));
                *half = _mm256_madd_epi16(twos, _mm256_set1_epi32((100 << 16) + 1));
            }
            let fours = _mm256_packus_epi32(halves[0], halves[1]);
            let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32((10_000 << 16) + 1));
            let in_order = _mm256_permute4x64_epi64(eights, 0b11_01_10_00);
            *numbers = transmute::<__m256i, [u32; 8]>(in_order);
            _mm256_movemask_pd(_mm256_castsi256_pd(eighth)) != 0
        },
    }
}
