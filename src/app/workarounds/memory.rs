//! Has the C library return freed memory to the system. Each resize frees pictures of another size,
//! and glibc would keep the holes that they leave.

/// Call it before the engine starts. It stops glibc from raising this limit as it goes.
pub(crate) fn keep_large_blocks_apart() {
    // SAFETY: it takes no pointer, and only tunes the allocator.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 * 1024);
        // That also freezes the next limit so low that each frame would shrink and regrow the heap.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 * 1024 * 1024);
    }
}

pub(crate) fn give_back_freed_memory() {
    // SAFETY: it takes no pointer, and touches only memory that is free.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
