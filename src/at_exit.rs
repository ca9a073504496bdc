//! A call when the process ends, also by a panic.

/// Whether `callback` will be called.
///
/// No `extern` block compiles both on Rust 1.70 and in edition 2024, as a bundle must.
#[allow(unreachable_code, unused_variables)]
pub fn at_exit(callback: extern "C" fn()) -> bool {
    #[cfg(all(target_arch = "x86_64", not(target_vendor = "apple")))]
    // SAFETY: this calls the C library's `atexit`, by the conventions of both Linux and Windows.
    return unsafe {
        std::arch::asm!("sub rsp, 32; call atexit; add rsp, 32", in("rdi") callback, in("rcx") callback, clobber_abi("C"));
        true
    };
    #[cfg(not(any(bee_lean, all(target_arch = "x86_64", not(target_vendor = "apple")))))]
    {
        extern "C" {
            fn atexit(callback: extern "C" fn()) -> i32;
        }
        // SAFETY: this is the C library's signature.
        return unsafe { atexit(callback) == 0 };
    }
    false
}
