//! Two copies of one bomb, each changed in its own browser or tab.

use crate::bomb::Bomb;
use crate::storage::SavedBomb;
use solver::edgework::Piece;

/// The stored bomb, with each piece as it was last changed in either copy. None if another bomb's
/// edgework has been typed over one of them.
pub(super) fn merged(stored: &SavedBomb, other: &SavedBomb) -> Option<SavedBomb> {
    if is_typed_over(&stored.bomb, &other.bomb) || is_typed_over(&other.bomb, &stored.bomb) {
        return None;
    }
    let (earlier, later) = if other.updated > stored.updated {
        (stored, other)
    } else {
        (other, stored)
    };
    let mut bomb = Bomb {
        id: stored.bomb.id,
        is_linked: stored.bomb.is_linked && other.bomb.is_linked,
        ..later.bomb.clone()
    };
    for piece in Piece::ALL {
        if earlier.bomb.has_later(piece, &later.bomb) {
            bomb.copy_piece(piece, &earlier.bomb);
        }
    }
    Some(if bomb == stored.bomb {
        stored.clone()
    } else {
        SavedBomb::new(bomb, later.updated)
    })
}

/// Whether a copy has had the other's serial number erased, or changed by more than one character.
fn is_typed_over(bomb: &Bomb, other: &Bomb) -> bool {
    match (bomb.given(Piece::Serial), other.given(Piece::Serial)) {
        (Some(own), Some(others)) => {
            own.bytes()
                .zip(others.bytes())
                .filter(|(a, b)| a != b)
                .count()
                > 1
        }
        (None, Some(_)) => bomb.has_later(Piece::Serial, other),
        (_, None) => false,
    }
}
