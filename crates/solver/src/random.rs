//! The one source of chance.

use rand::{RngExt, SeedableRng};

/// A portable generator, so that a seed gives the same result natively and in every browser.
pub type Random = rand::rngs::Xoshiro128PlusPlus;

/// The generator that a seed starts.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Removes one of the items, each as likely as the next.
pub fn take_any<T>(items: &mut Vec<T>, random: &mut Random) -> T {
    items.swap_remove(random.random_range(0..items.len()))
}
