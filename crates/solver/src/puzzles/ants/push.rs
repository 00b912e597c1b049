//! Who is pushed on when ants meet. This is where the module departs from its manual.

use super::ant::Walker;
use super::puzzle::MAX_ANTS;

/// A way in which the module does not do what its manual says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// Two ants of one facing meet an ant of another, and the module leaves one of the pair.
    MixedGroup,
    /// The module numbers places six to a row, so an ant past the edge can meet one elsewhere.
    BeyondEdge,
    /// The answer depends on the module's own order of the ants, which the player cannot see.
    HiddenOrder,
}

/// A reading of the rule for pushes.
#[derive(Clone, Copy)]
pub(super) struct PushRule {
    pub(super) splits_pairs: bool,
    pub(super) wraps_places: bool,
    /// Each ant's rank. Of ants with one facing on one place, the highest moves.
    pub(super) ranks: [u8; MAX_ANTS],
}

/// One wave of pushes.
#[derive(Default)]
pub(super) struct Wave {
    pub(super) moves: [bool; MAX_ANTS],
    pub(super) departure: Option<Departure>,
}

impl PushRule {
    pub(super) const MODULE: Self = Self {
        splits_pairs: true,
        wraps_places: true,
        ranks: [0, 1, 2, 3, 4],
    };
    pub(super) const MANUAL: Self = Self {
        splits_pairs: false,
        wraps_places: false,
        ..Self::MODULE
    };

    pub(super) fn wave(&self, walkers: &[Walker]) -> Wave {
        let mut wave = Wave::default();
        for (index, &walker) in walkers.iter().enumerate() {
            let met = || {
                let others = walkers.iter().copied().enumerate();
                others.filter(move |&(other, met)| other != index && self.meet(walker, met))
            };
            let twins = || met().filter(|(_, other)| other.facing == walker.facing);
            let outranked = twins().any(|(other, _)| self.ranks[other] > self.ranks[index]);
            let mixed = met().any(|(_, other)| other.facing != walker.facing);
            let stays = outranked && (self.splits_pairs || !mixed);
            wave.moves[index] = met().next().is_some() && !stays;

            if twins().any(|(_, twin)| !coincide(walker, twin)) {
                wave.departure = Some(Departure::HiddenOrder);
            } else if stays && mixed {
                wave.departure.get_or_insert(Departure::MixedGroup);
            } else if met().any(|(_, other)| !coincide(walker, other)) {
                wave.departure.get_or_insert(Departure::BeyondEdge);
            }
        }
        wave
    }

    fn meet(&self, a: Walker, b: Walker) -> bool {
        if self.wraps_places {
            a.place() == b.place()
        } else {
            coincide(a, b)
        }
    }
}

fn coincide(a: Walker, b: Walker) -> bool {
    (a.row, a.column) == (b.row, b.column)
}
