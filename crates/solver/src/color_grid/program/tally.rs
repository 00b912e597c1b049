//! The running count of an attempt.

use serde::{Deserialize, Serialize};

/// The counts that stand beside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The cells with a colour: the head start, the forced and the free.
    pub filled: usize,
    /// The cells that had one colour open.
    pub forced: usize,
    /// The cells whose colour was chosen.
    pub free: usize,
    /// The groups that are full.
    pub finished_groups: usize,
    /// Every colour put in a cell, erased or not. Osborne counts moves so.
    pub moves: u64,
    /// The most cells that were ever filled with no conflict.
    pub reached: usize,
}
