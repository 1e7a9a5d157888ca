//! Run-time choice between AVX2 and portable code. A judge may not build with `target-cpu`.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

/// The instructions that the code may use.
#[derive(Clone, Copy)]
pub enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

/// Proof that this processor has AVX2, BMI1, BMI2 and POPCNT. Only [`Cpu::detect`] makes one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Cpu {
    /// The best that this processor offers.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self::Avx2(Avx2(()));
        }
        Self::Portable
    }

    /// Runs a copy of `work` compiled for this processor. Only code that is inlined into
    /// `work` gains, which is why the hot paths say `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self {
            Self::Portable => {
                // `work` may call `run` again. Inlining has to stop somewhere, and it stops here.
                #[inline(never)]
                fn portably<T>(work: impl FnOnce(Cpu) -> T) -> T {
                    work(Cpu::Portable)
                }
                portably(work)
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => {
                #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
                unsafe fn with_avx2<T>(avx2: Avx2, work: impl FnOnce(Cpu) -> T) -> T {
                    work(Cpu::Avx2(avx2))
                }
                // SAFETY: `avx2` proves that the processor has these features.
                unsafe { with_avx2(avx2, work) }
            }
        }
    }

    /// A bit for each item that passes the test, the first item lowest.
    #[inline(always)]
    pub fn mask<T: Copy>(self, items: &[T; 64], test: impl Fn(T) -> bool) -> u64 {
        let marks: [u8; 64] =
            std::array::from_fn(|index| u8::from(test(items[index])).wrapping_neg());
        match self {
            Self::Portable => marks.chunks_exact(8).rev().fold(0, |mask, marks| {
                // Each mark keeps a different bit, and the product adds them up in its top byte.
                let word = marks.first_chunk().map_or(0, |&marks| u64::from_le_bytes(marks));
                let sum = (word & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101);
                (mask << 8) | (sum >> 56)
            }),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: AVX2 is present, and any bits are valid as a vector.
            Self::Avx2(_) => unsafe {
                let [low, high] = transmute::<[u8; 64], [__m256i; 2]>(marks);
                let (low, high) = (_mm256_movemask_epi8(low), _mm256_movemask_epi8(high));
                u64::from(low as u32) | (u64::from(high as u32) << 32)
            },
        }
    }
}

/// Starts loading an address into the cache. It need not be valid.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, and it cannot fault on any address.
    unsafe {
        _mm_prefetch(_address.cast(), _MM_HINT_T0);
    }
}
