//! Seeded randomness that repeats on any machine and any number of threads.

use rand::SeedableRng;

pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one batch of a run.
pub fn for_batch(seed: u64, batch: u64) -> Dice {
    // Spread out, so that seed 1's first batch is not seed 0's second.
    Dice::seed_from_u64(seed ^ batch.wrapping_mul(0xd1b5_4a32_d192_ed03))
}
