//! Memory for a large table that is read at random.

use std::mem::size_of;

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed slice that asks for huge pages, each of which takes one page fault in place of 512.
pub struct Table<T> {
    storage: Vec<T>,
    start: usize,
    len: usize,
}

impl<T: Copy + Default> Table<T> {
    pub fn zeroed(len: usize) -> Self {
        let bytes = len.saturating_mul(size_of::<T>());
        if !super::HUGE_PAGES || bytes < HUGE_PAGE / 4 {
            return Self { storage: vec![T::default(); len], start: 0, len };
        }
        // Huge pages are aligned and whole, so allow a spare one at each end.
        let spare = HUGE_PAGE.div_ceil(size_of::<T>());
        let storage = vec![T::default(); len.saturating_add(2 * spare)];
        let gap = (storage.as_ptr() as usize).wrapping_neg() % HUGE_PAGE;
        ask_for_huge_pages(storage.as_ptr() as usize + gap, bytes.next_multiple_of(HUGE_PAGE));
        Self { storage, start: gap.div_ceil(size_of::<T>()), len }
    }

    pub fn rows(&mut self) -> &mut [T] {
        &mut self.storage[self.start..][..self.len]
    }
}

/// Calls `madvise` directly, since no `extern` block compiles in every edition of Rust.
/// On other systems, or if the kernel declines, the pages stay ordinary.
fn ask_for_huge_pages(_address: usize, _bytes: usize) {
    // MADV_HUGEPAGE chooses the size, and MADV_POPULATE_WRITE maps the pages now. Left to its
    // first use, a page that is read and then written would fault twice.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    for advice in [14_usize, 23] {
        // SAFETY: at any address, neither advice changes the contents or the validity of memory.
        // The registers that `syscall` overwrites are declared.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") 28_usize => _, // The number of `madvise`.
                in("rdi") _address,
                in("rsi") _bytes,
                in("rdx") advice,
                out("rcx") _,
                out("r11") _,
                options(nostack),
            );
        }
    }
}
