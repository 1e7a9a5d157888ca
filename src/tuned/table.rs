//! Memory for large tables that are read at random.

use std::ops::{Deref, DerefMut};
use std::slice;

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed slice that asks for huge pages: one page fault in place of 512.
pub struct Table<T> {
    /// Owns the items. A pointer spares each access the check that slicing this would make.
    _storage: Vec<T>,
    first: *mut T,
    len: usize,
}

impl<T: Copy + Default> Table<T> {
    /// `len` zeros. The pages of the first `busy` are asked for now, in one call. Left to its
    /// first use, a page that is read and then written would fault twice.
    pub fn zeroed(len: usize, busy: usize) -> Self {
        let size = std::mem::size_of::<T>();
        let huge = len * size >= HUGE_PAGE / 4;
        // Huge pages are aligned and whole, so allow a spare one at each end.
        let spare = if huge { HUGE_PAGE.div_ceil(size) } else { 0 };
        let mut storage = vec![T::default(); spare + len + spare];
        let gap = (storage.as_ptr() as usize).wrapping_neg() % HUGE_PAGE;
        if huge {
            const MADV_HUGEPAGE: usize = 14;
            const MADV_POPULATE_WRITE: usize = 23;
            let start = storage.as_ptr() as usize + gap;
            advise::<MADV_HUGEPAGE>(start, (len * size).next_multiple_of(HUGE_PAGE));
            advise::<MADV_POPULATE_WRITE>(start, busy.min(len) * size);
        }
        let skipped = gap.div_ceil(size).min(spare);
        let first = storage.as_mut_ptr().wrapping_add(skipped);
        Self { _storage: storage, first, len }
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `first` is at most `spare` items into storage that holds `len` more.
        unsafe { slice::from_raw_parts(self.first, self.len) }
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` makes the access unique.
        unsafe { slice::from_raw_parts_mut(self.first, self.len) }
    }
}

/// Calls `madvise` directly, since no `extern` block compiles on both judges.
/// Elsewhere, or if the kernel declines, the table has ordinary pages.
fn advise<const ADVICE: usize>(_address: usize, _bytes: usize) {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    // SAFETY: neither advice given here changes any memory's contents or validity, and the
    // registers that `syscall` overwrites are declared.
    unsafe {
        std::arch::asm!(
            "syscall",
            inout("rax") 28_usize => _, // The number of `madvise`.
            in("rdi") _address,
            in("rsi") _bytes,
            in("rdx") ADVICE,
            out("rcx") _,
            out("r11") _,
            options(nostack),
        );
    }
}
