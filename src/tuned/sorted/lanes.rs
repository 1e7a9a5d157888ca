//! Sixteen numbers worked on at once. Left to itself, the compiler splits many of these
//! steps into scalars, so each names its instruction beside its portable meaning.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use crate::tuned::cpu::Cpu;

/// The numbers, and the processor to compute with.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub numbers: [u32; 16],
    pub cpu: Cpu,
}

macro_rules! lane_by_lane {
    ($($name:ident: $avx2:ident, $portable:expr;)*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            let (x, y) = (self.numbers, other.numbers);
            let numbers = match self.cpu {
                Cpu::Portable => {
                    let mut numbers = x;
                    for lane in 0..16 {
                        numbers[lane] = $portable(x[lane] as i32, y[lane] as i32) as u32;
                    }
                    numbers
                }
                #[cfg(target_arch = "x86_64")]
                // SAFETY: AVX2 is present, and any bits are valid as integers and as vectors.
                Cpu::Avx2(_) => unsafe {
                    let [a, b, c, d] = transmute::<[[u32; 16]; 2], [__m256i; 4]>([x, y]);
                    transmute::<[__m256i; 2], [u32; 16]>([$avx2(a, c), $avx2(b, d)])
                },
            };
            Self { numbers, ..self }
        }
    )*};
}

impl Lanes {
    lane_by_lane! {
        plus: _mm256_add_epi32, i32::wrapping_add;
        minus: _mm256_sub_epi32, i32::wrapping_sub;
        times: _mm256_mullo_epi32, i32::wrapping_mul;
        min: _mm256_min_epi32, i32::min;
        max: _mm256_max_epi32, i32::max;
        // Zero where `other` is zero, and `self` where it is positive. A mask and an AND would do
        // too, but may compile to a masked store, and those are slow on AMD.
        where_positive: _mm256_sign_epi32, |a: i32, b: i32| if b > 0 { a } else { 0 };
        // All ones, which is -1, where `self` is greater.
        above: _mm256_cmpgt_epi32, |a: i32, b: i32| -i32::from(a > b);
    }

    #[inline(always)]
    pub fn new(numbers: [u32; 16], cpu: Cpu) -> Self {
        Self { numbers, cpu }
    }

    /// The same number in every lane.
    #[inline(always)]
    pub fn all(number: u32, cpu: Cpu) -> Self {
        Self::new([number; 16], cpu)
    }

    /// 0, `step`, twice `step`, and so on.
    #[inline(always)]
    pub fn steps(step: u32, cpu: Cpu) -> Self {
        Self::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], cpu)
            .times(Self::all(step, cpu))
    }

    /// A bit for each negative lane, such as those where `above` held.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        match self.cpu {
            Cpu::Portable => (0..16).map(|i| (self.numbers[i] >> 31) << i).sum(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: AVX2 is present, and any bits are valid as a vector.
            Cpu::Avx2(_) => unsafe {
                let [low, high] = transmute::<[u32; 16], [__m256; 2]>(self.numbers);
                (_mm256_movemask_ps(low) | (_mm256_movemask_ps(high) << 8)) as u32
            },
        }
    }
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// The same for a mask of sixteen lanes. The remainder spares the caller a bounds check.
#[inline(always)]
pub fn lanes(bits: u32) -> impl Iterator<Item = usize> {
    indices(bits.into()).map(|lane| lane % 16)
}
