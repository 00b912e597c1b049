//! Two copies of one bomb, each changed in its own browser or tab.

use crate::bomb::Bomb;
use crate::storage::SavedBomb;
use solver::edgework::Piece;

/// Whether another bomb's edgework has been typed over one of two copies. The other's serial number
/// is a correction all the same, if it is the later and was typed beside all of the modules.
pub(super) fn have_parted(stored: &Bomb, other: &Bomb, other_has_all_modules: bool) -> bool {
    let is_correction = other_has_all_modules
        && other.given(Piece::Serial).is_some()
        && other.has_later(&[Piece::Serial], stored);
    !is_correction && (is_typed_over(stored, other) || is_typed_over(other, stored))
}

/// The stored bomb, with each piece as it was last changed in either copy.
pub(super) fn merged(stored: &SavedBomb, other: &SavedBomb) -> SavedBomb {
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
    // Batteries are counted with their holders, so half of each side's pair would fit neither.
    let pair = [Piece::Batteries, Piece::Holders];
    let has_pair = |saved: &SavedBomb| pair.iter().all(|&piece| saved.bomb.given(piece).is_some());
    let are_paired = has_pair(stored) && has_pair(other);
    for piece in Piece::ALL {
        let group = if are_paired && pair.contains(&piece) {
            &pair[..]
        } else {
            &[piece]
        };
        if earlier.bomb.has_later(group, &later.bomb) {
            bomb.copy_piece(piece, &earlier.bomb);
        }
    }
    if bomb == stored.bomb {
        stored.clone()
    } else {
        SavedBomb::new(bomb, later.updated)
    }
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
        (None, Some(_)) => bomb.has_later(&[Piece::Serial], other),
        (_, None) => false,
    }
}
