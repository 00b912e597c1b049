//! The one source of chance.

use rand::SeedableRng;

/// A portable generator, so that a seed gives the same result natively and in every browser.
pub(crate) type Random = rand::rngs::Xoshiro128PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
