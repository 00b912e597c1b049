//! The buttons of the module itself.

use super::board::{Board, Edit};
use super::scene::exit_at;
use crate::puzzle::flips::Toggle;
use crate::puzzle::help::Spot;
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cell, Exit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Blinking,
    Ant,
    Cell(Cell),
    Arrow(Exit),
    Clear,
}

impl Button {
    /// The cell or the arrow at a spot of the board.
    pub(super) fn at(spot: Spot) -> Option<Self> {
        let cell = Cell::from_index(spot).map(Self::Cell);
        cell.or(exit_at(spot).map(Self::Arrow))
    }
}

/// Clear and Reset leave these as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Controls {
    /// Whether the ant button is the active one, and not the blinking button.
    pub(super) places_ants: bool,
    pub(super) facing: Direction,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            places_ants: false,
            facing: Direction::North,
        }
    }
}

impl Controls {
    pub(super) fn press(&mut self, button: Button, board: &Board) -> Vec<Edit> {
        match button {
            Button::Blinking => self.places_ants = false,
            Button::Ant if self.places_ants => self.facing = self.facing.right(),
            Button::Ant => self.places_ants = true,
            Button::Cell(cell) if self.places_ants => return self.place(cell, board),
            Button::Cell(cell) => return vec![Toggle::Flip(cell).into()],
            Button::Arrow(exit) => {
                *self = Self {
                    places_ants: true,
                    facing: exit.side(),
                };
                return vec![Edit::Exit(exit, !board.exits.contains(&exit))];
            }
            Button::Clear => {
                let cells = board.grid.iter().map(|cell| Toggle::Flip(cell).into());
                let ants = board.ants.iter().map(|&(id, _)| Edit::Move(id, None));
                let exits = board.exits.iter().map(|&exit| Edit::Exit(exit, false));
                return cells.chain(ants).chain(exits).collect();
            }
        }
        Vec::new()
    }

    fn place(self, cell: Cell, board: &Board) -> Vec<Edit> {
        let ant = Ant {
            cell,
            facing: self.facing,
        };
        let removes = board.ants_on(cell).any(|(_, there)| there == ant);
        put(board, cell, (!removes).then_some(ant))
    }
}

/// Makes a cell hold one ant or none, as a cell of the module does.
pub(super) fn put(board: &Board, cell: Cell, ant: Option<Ant>) -> Vec<Edit> {
    let mut ids = board.ants_on(cell).map(|(id, _)| id);
    let first = ids.next().unwrap_or_else(|| board.spare_id());
    ids.map(|id| Edit::Move(id, None))
        .chain([Edit::Move(first, ant)])
        .collect()
}
