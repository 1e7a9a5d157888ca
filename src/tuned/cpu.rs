//! Run-time choice between AVX2 and portable code. No judge builds with `target-cpu`.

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
                // A call that stays a call, so that `work` can be both recursive and inlined.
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
}

/// Starts loading an address into the cache. It need not be valid.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, and it cannot fault on any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch(_address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}
