//! The strikes and the solves that were last given, which outlast the line that gave them.

use serde::{Deserialize, Serialize};

use solver::edgework::{Counts, Edgework, Piece};
use solver::text::edgework::EdgeworkLine;

/// The time left is never kept, since it is soon out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptCounts(Counts);

impl KeptCounts {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The edgework, with these counts where it has none of its own.
    pub(super) fn added_to(self, edgework: &Edgework) -> Edgework {
        edgework.with_counts(edgework.counts().or(self.0))
    }

    pub(super) fn after_retyping(self, old: &EdgeworkLine, new: &EdgeworkLine) -> Self {
        let length = |line: &EdgeworkLine| line.text().chars().count();
        // Erasing `solved=12` key by key passes through `solved=1`, which nobody meant.
        if length(new) + 1 == length(old) {
            Self(self.0.or(given_in(old)))
        } else {
            Self(given_in(new).or(given_in(old)).or(self.0))
        }
    }

    /// A count that is set in its own field replaces the kept one, even if it is set to unknown.
    pub(super) fn set_from_field(&mut self, piece: Piece, line: &EdgeworkLine) {
        match piece {
            Piece::Strikes => self.0.strikes = line.edgework().strikes,
            Piece::Solved => self.0.solved = line.edgework().solved,
            _ => {}
        }
    }
}

/// A line with a fault gives no counts, since it may have put a number with the wrong noun.
fn given_in(line: &EdgeworkLine) -> Counts {
    let sure = |piece, count: Option<u32>| count.filter(|_| line.problem_in(&[piece]).is_none());
    Counts {
        strikes: sure(Piece::Strikes, line.edgework().strikes),
        solved: sure(Piece::Solved, line.edgework().solved),
        seconds_left: None,
    }
}
