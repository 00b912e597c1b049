//! What a picture of Game of Ants shows, and what pointing at it says.

use super::board::{AntId, Ants, Board};
use super::{lessons, words};
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzles::life_words::neighbour_count;
use solver::grid::Direction;
use solver::puzzles::ants::{Answer, Cell, Cells, Exit, Walker};
use solver::text::prose::capitalised;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(super) grid: Cells,
    /// The cells that have not been read in yet.
    pub(super) unknown: Cells,
    /// The cells that are about to change.
    pub(super) marks: Cells,
    pub(super) walkers: Vec<(AntId, Walker)>,
    pub(super) exits: Vec<Exit>,
}

/// The exits are numbered after the cells.
pub(super) fn exit_spot(exit: Exit) -> Spot {
    Cell::COUNT + Exit::all().take_while(|&other| other != exit).count()
}

pub(super) fn exit_at(spot: Spot) -> Option<Exit> {
    Exit::all().nth(spot.checked_sub(Cell::COUNT)?)
}

/// The way from a cell to a cell or an exit that is in line with it, and how many steps that is.
pub(super) fn way_to(cell: Cell, spot: Spot) -> Option<(Direction, i8)> {
    let (row, column) = match exit_at(spot).map(Exit::walker) {
        Some(exit) => (exit.row, exit.column),
        None => Cell::from_index(spot).map(|cell| (cell.row(), cell.column()))?,
    };
    let (down, right) = (row - cell.row(), column - cell.column());
    let mut ways = Direction::ALL.into_iter();
    let way = ways.find(|way| way.offset() == (down.signum(), right.signum()))?;
    Some((way, (down + right).abs()))
}

impl Scene {
    pub(super) fn of(position: &Position<Ants>) -> Self {
        let Position { setup, work, .. } = position;
        let board = Board::shown(position);
        let mut scene = Self {
            grid: board.grid,
            unknown: Cell::all().skip(setup.entered).collect(),
            marks: work.cells.marks,
            walkers: board
                .ants
                .iter()
                .map(|&(id, ant)| (id, ant.into()))
                .collect(),
            exits: board.exits,
        };
        if position.options.lesson == Some(&lessons::LIFE) {
            scene.walkers.clear();
        }
        scene
    }

    pub(super) fn of_answer(answer: &Answer) -> Self {
        let walkers = (0..)
            .zip(answer.ants())
            .map(|(id, &ant)| (id, ant.into()))
            .collect();
        Self {
            grid: answer.grid(),
            walkers,
            exits: answer.exits().into(),
            ..Self::default()
        }
    }

    pub(super) fn inspect(&self, spot: Spot) -> Option<Advice> {
        if let Some(exit) = exit_at(spot) {
            let state = if self.exits.contains(&exit) {
                "an ant left here"
            } else {
                "not marked"
            };
            let text = capitalised(&format!("{}: {state}.", words::exit(exit)));
            return Some(Advice::plain(text).about(spot));
        }
        let cell = Cell::from_index(spot)?;
        Some(neighbour_count(cell, cell.neighbours(), self.grid))
    }
}
