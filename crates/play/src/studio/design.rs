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
}

impl Origin {
    const ALL: [Self; 3] = [Self::Sample, Self::Asked, Self::Program];

    fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Asked => "asked",
            Self::Program => "program",
        }
    }
}

/// How a design stands to the rules and the pins.
#[derive(Clone, Debug, PartialEq)]
pub enum DesignStatus {
    Missing,
    Holds(Grid),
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

    pub(super) fn is_asked(&self) -> bool {
        self.origin != Origin::Sample
    }

    pub(super) fn status(&self, rules: &Rules, pins: &Grid) -> DesignStatus {
        if self.grid.is_blank() {
            return DesignStatus::Missing;
        }
        match self.grid.exact(rules) {
            Some(grid) if !Checker::new(rules, &grid).is_solved() => {
                DesignStatus::AgainstRules(grid)
            }
            Some(grid) if pins.over(&grid) != grid => DesignStatus::AgainstPins(grid),
            Some(grid) => DesignStatus::Holds(grid),
            None => DesignStatus::AgainstRules(self.grid.adapted(rules)),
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
