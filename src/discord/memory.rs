//! Gives memory back after a rush. Left alone, glibc keeps several MB for each thread that has drawn a picture.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

const TRIM_EVERY: Duration = Duration::from_secs(10);

/// Call it before any other thread starts.
#[expect(unsafe_code, reason = "the allocator is tuned through C")]
pub fn keep_small() {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    // SAFETY: It takes no pointers, and no other thread is allocating yet.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, cores.min(8) as libc::c_int) };
    thread::spawn(|| {
        loop {
            thread::sleep(TRIM_EVERY);
            // SAFETY: It takes no pointers, and locks each arena itself.
            unsafe { libc::malloc_trim(0) };
        }
    });
}
