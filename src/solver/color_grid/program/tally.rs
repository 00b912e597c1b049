//! The running inventory of an attempt.

use serde::{Deserialize, Serialize};

/// Steps with more magenta cells than this are counted together.
const MOST_MAGENTA: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// The cells with a colour: the head start, the forced and the free.
    pub(crate) filled: usize,
    pub(crate) forced: usize,
    pub(crate) free: usize,
    pub(crate) finished_groups: usize,
    /// The magenta cells met on the way to the present grid, less those since erased.
    pub(crate) magenta: usize,
    /// Every colour put in a cell, erased or not. Osborne counts moves so.
    pub(crate) moves: u64,
    /// The most cells that were ever filled with no conflict.
    pub(crate) reached: usize,
    /// The odds of having come this far without the eraser.
    pub(crate) survival: OneIn,
}

/// Odds of one in `tenths / 10 × 10^exponent`, with `tenths` from 10 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OneIn {
    pub(crate) tenths: u8,
    pub(crate) exponent: u32,
}

/// How often forced steps have failed in this run, by their number of magenta cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Rates {
    tried: [u64; MOST_MAGENTA + 1],
    survived: [u64; MOST_MAGENTA + 1],
}

impl Rates {
    pub(super) fn count(&mut self, magenta: usize, has_survived: bool) {
        self.tried[magenta.min(MOST_MAGENTA)] += 1;
        self.survived[magenta.min(MOST_MAGENTA)] += u64::from(has_survived);
    }

    /// The odds of surviving forced steps with these numbers of magenta cells, one after another.
    pub(super) fn survival(&self, steps: &mut dyn Iterator<Item = usize>) -> OneIn {
        // The product soon leaves the range of a float, so the exponent is kept apart.
        let (mut mantissa, mut exponent) = (1.0, 0);
        for kind in steps.map(|magenta| magenta.min(MOST_MAGENTA)) {
            mantissa *= self.tried[kind] as f64 / self.survived[kind].max(1) as f64;
            while mantissa >= 10.0 {
                mantissa /= 10.0;
                exponent += 1;
            }
        }
        OneIn {
            tenths: (mantissa * 10.0) as u8,
            exponent,
        }
    }
}
