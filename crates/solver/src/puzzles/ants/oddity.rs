//! Whether the module could have drawn a puzzle.

use super::ant::Ant;
use super::cell::Cell;
use super::puzzle::{Puzzle, is_corner};

/// Something that the module never draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// There is only one ant.
    LoneAnt,
    /// Several ants start on this cell.
    SharedCell(Cell),
    /// This ant starts in a corner.
    InCorner(Ant),
    /// This ant starts on an edge, facing off the grid.
    FacingOutwards(Ant),
}

impl Puzzle {
    /// All in the puzzle that the module would never draw.
    pub fn oddities(&self) -> Vec<Oddity> {
        let lone = (self.ants.len() == 1).then_some(Oddity::LoneAnt);
        let shared = Cell::all()
            .filter(|&cell| self.ants.iter().filter(|ant| ant.cell == cell).count() > 1)
            .map(Oddity::SharedCell);
        let misplaced = self
            .ants
            .iter()
            .filter(|ant| !ant.faces_inwards())
            .map(|&ant| {
                if is_corner(ant.cell) {
                    Oddity::InCorner(ant)
                } else {
                    Oddity::FacingOutwards(ant)
                }
            });
        lone.into_iter().chain(shared).chain(misplaced).collect()
    }
}
