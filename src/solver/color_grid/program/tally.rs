//! The running count of an attempt.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// The cells with a colour: the head start, the forced and the free.
    pub(crate) filled: usize,
    pub(crate) forced: usize,
    pub(crate) free: usize,
    pub(crate) finished_groups: usize,
    /// Every colour put in a cell, erased or not. Osborne counts moves so.
    pub(crate) moves: u64,
    /// The most cells that were ever filled with no conflict.
    pub(crate) reached: usize,
}
