//! Puts large blocks on huge pages, since a page fault costs as much as reading hundreds of
//! numbers. Only a bundle has it, and only for a judge that is known to allow `madvise`.
//!
//! A huge page takes memory even where it is never touched. So two allowances bound that: one for
//! rounding up, and one for blocks that may well stay empty, which are zeroed ones and further
//! ones of about the same size. The second grows with the other blocks, which an input fills.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PAGE: usize = 1 << 21;

static FOR_ROUNDING: AtomicUsize = AtomicUsize::new(3 * PAGE);
static FOR_DOUBTS: AtomicUsize = AtomicUsize::new(0);
/// A bit for each power of two that a block has been near.
static SIZES_SEEN: AtomicUsize = AtomicUsize::new(0);

struct HugePages;

#[cfg_attr(all(target_os = "linux", target_arch = "x86_64"), global_allocator)]
static ALLOCATOR: HugePages = HugePages;

fn spend(allowance: &AtomicUsize, bytes: usize) -> bool {
    allowance.fetch_update(Relaxed, Relaxed, |left| (left >= bytes).then(|| left - bytes)).is_ok()
}

#[inline]
fn huge(layout: Layout, is_zeroed: bool) -> Option<*mut u8> {
    let (size, rest) = (layout.size(), layout.size().wrapping_neg() % PAGE);
    if size < PAGE / 4 || is_zeroed && size > 2 * PAGE {
        return None;
    }
    let class = size.next_power_of_two();
    if is_zeroed || SIZES_SEEN.fetch_or(class, Relaxed) & class > 0 {
        spend(&FOR_DOUBTS, size / 2).then_some(())?;
    } else {
        FOR_DOUBTS.fetch_add(size.min(2 * PAGE), Relaxed);
    }
    let whole = if spend(&FOR_ROUNDING, rest) { size + rest } else { size };
    let layout = Layout::from_size_align(whole, PAGE.max(layout.align())).ok()?;
    // SAFETY: the size is not 0.
    let block = NonNull::new(unsafe { System.alloc(layout) })?.as_ptr();
    advise(block, whole);
    // SAFETY: the block has `whole` bytes, and those are at least `size`.
    unsafe { block.write_bytes(0, if is_zeroed { size } else { 0 }) };
    Some(block)
}

fn advise(block: *mut u8, size: usize) {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    // SAFETY: this is `madvise(block, size, MADV_HUGEPAGE)`, which changes no byte and may fail.
    unsafe {
        std::arch::asm!("syscall", inout("rax") 28 => _, in("rdi") block, in("rsi") size, in("rdx") 14, clobber_abi("C"))
    };
}

// SAFETY: every block is the system's, and on Linux that frees or resizes one whatever its layout.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        huge(layout, false).unwrap_or_else(|| System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        huge(layout, true).unwrap_or_else(|| System.alloc_zeroed(layout))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        System.realloc(block, layout, size)
    }
}
