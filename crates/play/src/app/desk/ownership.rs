//! Whose a bomb is, and how those that are not the player's are listed.

use crate::bomb::BombId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ownership {
    Players,
    /// It came with a link or an example.
    Linked,
    /// It has been put away.
    Past,
}

/// A stored bomb other than the player's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PastBomb {
    pub id: BombId,
    pub edgework: String,
    pub modules: usize,
    /// Milliseconds since 1970.
    pub updated: u64,
}
