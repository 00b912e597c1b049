//! Whose a bomb is, and how those that are not the player's are listed.

use crate::play::bomb::BombId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ownership {
    Players,
    /// It came with a link or an example.
    Linked,
    /// It has been put away.
    Past,
}

/// A stored bomb other than the player's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PastBomb {
    pub(crate) id: BombId,
    pub(crate) edgework: String,
    pub(crate) modules: usize,
    /// Milliseconds since 1970.
    pub(crate) updated: u64,
}
