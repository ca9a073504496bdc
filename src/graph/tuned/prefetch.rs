//! Searches mostly wait for memory, unless they say early what they will read.

/// Asks the processor to start loading `items[at]`, which need not exist.
#[inline(always)]
pub fn prefetch<T>(items: &[T], at: usize) {
    let _address = items.as_ptr().wrapping_add(at);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that reads nothing and cannot fault, and all x86-64 has it.
    unsafe {
        // 3 is `_MM_HINT_T0`: into every level of cache.
        std::arch::x86_64::_mm_prefetch(_address.cast(), 3)
    };
}
