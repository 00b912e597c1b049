//! A puzzle as it stands on the module, and its answer at one moment of the bomb.

use std::fmt;

use super::light::{Color, Light};
use crate::edgework::{Edgework, Indicator, Missing, Piece};
use crate::puzzles::life_simple::{self, Cell, Cells};

/// All that some puzzle can need.
pub(super) const NEEDS: &[Piece] = &[
    Piece::Serial,
    Piece::Batteries,
    Piece::Holders,
    Piece::Indicators,
    Piece::Plates,
    Piece::Strikes,
    Piece::Solved,
    Piece::Minutes,
    Piece::Left,
];

/// A grid of black, white and coloured cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    white: Cells,
    lights: Vec<(Cell, Light)>,
}

/// What the edgework makes of one coloured cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Which cell.
    pub cell: Cell,
    /// The colour that it counts as.
    pub decider: Color,
    /// Whether it is white for the Life step.
    pub is_white: bool,
}

/// A solved puzzle. It is written as the rows to submit, or as `submit` if it passes untouched.
///
/// A strike, a solve or half time can change the answer, so solve again with the new edgework.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    decisions: Vec<Decision>,
    life: life_simple::Solution,
    passes_untouched: bool,
}

impl Puzzle {
    /// A puzzle from its white cells and its coloured ones. A cell that is in both is coloured.
    pub fn new(mut white: Cells, mut lights: Vec<(Cell, Light)>) -> Self {
        for (cell, light) in &mut lights {
            white.set(*cell, false);
            *light = light.in_order();
        }
        Self { white, lights }
    }

    /// The white cells.
    pub fn white(&self) -> Cells {
        self.white
    }

    /// The coloured cells.
    pub fn lights(&self) -> &[(Cell, Light)] {
        &self.lights
    }

    /// Solves the puzzle as the module does.
    ///
    /// # Errors
    ///
    /// It asks only for the edgework that this puzzle's own colours rest on.
    pub fn solve(&self, edgework: &Edgework) -> Result<Solution, Missing> {
        let decide = |&(cell, light): &(Cell, Light)| {
            Some(Decision {
                cell,
                decider: light.decider(edgework)?,
                is_white: light.is_white(edgework)?,
            })
        };
        let decisions: Option<Vec<_>> = self.lights.iter().map(decide).collect();
        let decisions = decisions.ok_or_else(|| self.missing(edgework))?;
        let mut white = self.white;
        for decision in &decisions {
            white.set(decision.cell, decision.is_white);
        }
        Ok(Solution {
            decisions,
            life: life_simple::Puzzle::new(white).solve(),
            passes_untouched: has_bob(edgework),
        })
    }

    fn missing(&self, edgework: &Edgework) -> Missing {
        let mut wanted = Vec::new();
        for (_, light) in &self.lights {
            match light.decider(edgework) {
                None => wanted.push(Piece::Serial),
                Some(color) if color.holds(edgework).is_none() => wanted.extend(color.pieces()),
                Some(_) => {}
            }
        }
        // The kinds of port will do, without their plates.
        if edgework.named_ports().is_some() {
            wanted.retain(|&piece| piece != Piece::Plates);
        }
        let mut missing = Missing::among(NEEDS, edgework);
        missing.0.retain(|piece| wanted.contains(piece));
        missing
    }
}

impl Solution {
    /// The white cells to submit.
    pub fn grid(&self) -> Cells {
        self.life.grid()
    }

    /// Whether Submit also passes with nothing pressed, as it does with 6 batteries in 3 holders and
    /// an unlit BOB.
    pub fn passes_untouched(&self) -> bool {
        self.passes_untouched
    }

    /// What becomes of each coloured cell.
    pub fn trace(&self) -> &[Decision] {
        &self.decisions
    }

    /// The Life step that follows, with a trace of its own.
    pub fn life(&self) -> life_simple::Solution {
        self.life
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.passes_untouched {
            f.write_str("submit")
        } else {
            self.life.fmt(f)
        }
    }
}

/// Whether the module is known to pass untouched. Its usual answer passes too.
pub fn has_bob(edgework: &Edgework) -> bool {
    let bob = Indicator {
        label: "BOB",
        is_lit: false,
    };
    (edgework.batteries, edgework.holders) == (Some(6), Some(3))
        && edgework
            .indicators
            .iter()
            .flatten()
            .any(|&other| other == bob)
}
