//! The grid that the studio has on show, wherever it came from.

use std::fmt;
use std::str::FromStr;

use super::letter_grid::LetterGrid;
use solver::NotCanonical;
use solver::color_grid::{Checker, Grid, Rules};

/// A design outlasts a change to the rules or the pins, though it may no longer meet them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design {
    pub grid: LetterGrid,
    /// The seed that gives it, under the present rules and pins.
    pub seed: Option<u64>,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    /// A grid that only shows what the rules give, and is no answer.
    #[default]
    Sample,
    /// The player has asked for a grid.
    Asked,
    /// The Program has finished it, and so its tab opens on it.
    Program,
    /// The player has swapped its cells, or taken it with its clashes, and so it may break rules.
    Hand,
}

impl Origin {
    const ALL: [Self; 4] = [Self::Sample, Self::Asked, Self::Program, Self::Hand];

    fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Asked => "asked",
            Self::Program => "program",
            Self::Hand => "hand",
        }
    }
}

/// How a design stands to the rules and the pins.
#[derive(Clone, Debug, PartialEq)]
pub enum DesignStatus {
    Missing,
    Holds(Grid),
    /// It keeps the pins and breaks a rule, and the player has chosen it so.
    Flawed(Grid),
    AgainstPins(Grid),
    AgainstRules(Grid),
}

impl Design {
    pub(super) fn asked(grid: LetterGrid) -> Self {
        Self {
            grid,
            seed: None,
            origin: Origin::Asked,
        }
    }

    pub(super) fn by_hand(grid: LetterGrid) -> Self {
        Self {
            origin: Origin::Hand,
            ..Self::asked(grid)
        }
    }

    pub(super) fn is_asked(&self) -> bool {
        self.origin != Origin::Sample
    }

    pub(super) fn status(&self, rules: &Rules, pins: &Grid) -> DesignStatus {
        if self.grid.is_blank() {
            return DesignStatus::Missing;
        }
        let Some(grid) = self.grid.exact(rules) else {
            return DesignStatus::AgainstRules(self.grid.adapted(rules));
        };
        let is_solved = Checker::new(rules, &grid).is_solved();
        match (is_solved, pins.over(&grid) == grid) {
            (false, _) if self.origin != Origin::Hand => DesignStatus::AgainstRules(grid),
            (_, false) => DesignStatus::AgainstPins(grid),
            (false, true) => DesignStatus::Flawed(grid),
            (true, true) => DesignStatus::Holds(grid),
        }
    }
}

impl DesignStatus {
    /// The grid, if it meets the rules and the pins.
    pub fn grid(&self) -> Option<&Grid> {
        match self {
            Self::Holds(grid) => Some(grid),
            _ => None,
        }
    }

    /// The grid, if it is on show as it is, with any flaws.
    pub fn shown(&self) -> Option<&Grid> {
        match self {
            Self::Holds(grid) | Self::Flawed(grid) => Some(grid),
            _ => None,
        }
    }

    pub fn is_flawed(&self) -> bool {
        matches!(self, Self::Flawed(_))
    }
}

/// A design is written like `asked,7,RY YR`. The seed and the grid can be empty.
impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let origin = self.origin.name();
        let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
        write!(f, "{origin},{seed},{}", self.grid.packed())
    }
}

impl FromStr for Design {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let (name, rest) = text.split_once(',').ok_or(NotCanonical)?;
        let (seed, grid) = rest.split_once(',').ok_or(NotCanonical)?;
        Ok(Self {
            grid: grid.trim().parse()?,
            seed: seed.parse().ok(),
            origin: Origin::ALL
                .into_iter()
                .find(|origin| origin.name() == name)
                .ok_or(NotCanonical)?,
        })
    }
}
