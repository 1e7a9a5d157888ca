//! Sixteen numbers worked on at once. Left to itself, the compiler splits many of these
//! steps into scalars, so each names its instruction beside its portable meaning.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use crate::tuned::cpu::Cpu;

/// The numbers, and the processor to compute with.
#[derive(Clone, Copy)]
pub struct Lanes(pub [i32; 16], pub Cpu);

macro_rules! lane_by_lane {
    ($($name:ident: $avx2:ident, $portable:expr;)*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            let lanes = match self.1 {
                Cpu::Portable => std::array::from_fn(|i| $portable(self.0[i], other.0[i])),
                #[cfg(target_arch = "x86_64")]
                // SAFETY: AVX2 is present, and any bits are valid as integers and as vectors.
                Cpu::Avx2(_) => unsafe {
                    let [a, b, c, d] = transmute::<[[i32; 16]; 2], [__m256i; 4]>([self.0, other.0]);
                    transmute::<[__m256i; 2], [i32; 16]>([$avx2(a, c), $avx2(b, d)])
                },
            };
            Self(lanes, self.1)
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
        // Not a mask and an AND, which may compile to a masked store: those are slow on AMD.
        times_sign_of: _mm256_sign_epi32, |a: i32, b: i32| a * b.signum();
        above: _mm256_cmpgt_epi32, |a: i32, b: i32| -i32::from(a > b);
    }

    /// The same number in every lane.
    #[inline(always)]
    pub fn all(number: u32, cpu: Cpu) -> Self {
        Self([number as i32; 16], cpu)
    }

    /// The lanes that [`Self::bits`] marks.
    #[inline(always)]
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % 16);
            bits &= bits.wrapping_sub(1);
            lane
        })
    }

    /// A bit for each negative lane, such as those where `above` held.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        match self.1 {
            Cpu::Portable => (0..16).map(|i| u32::from(self.0[i] < 0) << i).sum(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: AVX2 is present, and any bits are valid as a vector.
            Cpu::Avx2(_) => unsafe {
                let [low, high] = transmute::<[i32; 16], [__m256; 2]>(self.0);
                (_mm256_movemask_ps(low) | _mm256_movemask_ps(high) << 8) as u32
            },
        }
    }
}
