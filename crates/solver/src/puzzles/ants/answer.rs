//! What the module wants to see when Submit is pressed.

use std::fmt;

use super::ant::{Ant, Exit};
use super::cell::Cells;

/// A final grid with its ants and exits. It does not know which ant is which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    grid: Cells,
    ants: Vec<Ant>,
    exits: Vec<Exit>,
}

impl Answer {
    /// An answer from its white cells, its ants and its exits, in any order.
    pub fn new(grid: Cells, ants: Vec<Ant>, exits: &[Exit]) -> Self {
        let exits = Exit::all().filter(|exit| exits.contains(exit)).collect();
        Self {
            grid,
            ants: Ant::in_order(ants),
            exits,
        }
    }

    /// The white cells.
    pub fn grid(&self) -> Cells {
        self.grid
    }

    /// The ants that are still on the grid.
    pub fn ants(&self) -> &[Ant] {
        &self.ants
    }

    /// The distinct exits.
    pub fn exits(&self) -> &[Exit] {
        &self.exits
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.grid)?;
        self.ants.iter().try_for_each(|ant| write!(f, " {ant}"))?;
        f.write_str(" exit")?;
        self.exits.iter().try_for_each(|exit| write!(f, " {exit}"))
    }
}
