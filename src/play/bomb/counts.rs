//! The strikes and the solves that were last given, which outlast the line that gave them.

use serde::{Deserialize, Serialize};

use crate::solver::edgework::{Counts, Edgework, Piece};
use crate::text::edgework::EdgeworkLine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptCounts {
    strikes: Option<u32>,
    solved: Option<u32>,
}

impl KeptCounts {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The edgework, with these counts where it has none of its own.
    pub(super) fn added_to(self, edgework: &Edgework) -> Edgework {
        let own = edgework.counts();
        edgework.with_counts(self.counts()).with_counts(own)
    }

    /// Follows the line through one edit of its text.
    pub(super) fn follow(&mut self, old: &EdgeworkLine, new: &EdgeworkLine) {
        let length = |line: &EdgeworkLine| line.text().chars().count();
        // Erasing `solved=12` key by key passes through `solved=1`, which nobody meant.
        *self = if length(new) + 1 == length(old) {
            self.or(Self::of(old))
        } else {
            Self::of(new).or(Self::of(old)).or(*self)
        };
    }

    /// Takes one piece from a line in which it was set on purpose, even if that was to unknown.
    pub(super) fn take(&mut self, piece: Piece, line: &EdgeworkLine) {
        match piece {
            Piece::Strikes => self.strikes = line.edgework().strikes,
            Piece::Solved => self.solved = line.edgework().solved,
            _ => {}
        }
    }

    /// A line with a fault may have put a number with the wrong noun.
    fn of(line: &EdgeworkLine) -> Self {
        let sure =
            |piece, count: Option<u32>| count.filter(|_| line.problem_in(&[piece]).is_none());
        Self {
            strikes: sure(Piece::Strikes, line.edgework().strikes),
            solved: sure(Piece::Solved, line.edgework().solved),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            strikes: self.strikes.or(other.strikes),
            solved: self.solved.or(other.solved),
        }
    }

    fn counts(self) -> Counts {
        Counts {
            strikes: self.strikes,
            solved: self.solved,
            seconds_left: None,
        }
    }
}
