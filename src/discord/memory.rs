//! Gives memory back after a rush. Left alone, glibc keeps several MB for each thread that has drawn a picture.

use std::thread;
use std::time::Duration;

const TRIM_EVERY: Duration = Duration::from_secs(10);

/// Call it before any other thread starts.
#[expect(unsafe_code, reason = "the allocator is tuned through C")]
pub fn keep_small() {
    // Only the first arena can be trimmed in full.
    // SAFETY: It takes no pointers, and no other thread is allocating yet.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    thread::spawn(|| {
        loop {
            thread::sleep(TRIM_EVERY);
            // SAFETY: It takes no pointers, and locks the arena itself.
            unsafe { libc::malloc_trim(0) };
        }
    });
}
