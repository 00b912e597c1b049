//! Applies the three rules and records every state on the way.

use super::{Cell, Cells, Colour, Puzzle, Rules, bits};
use crate::solver::life;
use crate::solver::voids::{Corners, Distances, Voids};

/// What led to a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    CyanFlip,
    CyanLife,
    /// Magenta's flips beside one coloured cell.
    Neighbours(Colour),
    /// Magenta's flip opposite one coloured cell.
    HalfTurn(Colour),
    Yellow,
}

impl Event {
    pub(crate) fn rule(self) -> Colour {
        match self {
            Self::CyanFlip | Self::CyanLife => Colour::Cyan,
            Self::Neighbours(_) | Self::HalfTurn(_) => Colour::Magenta,
            Self::Yellow => Colour::Yellow,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) event: Event,
    /// The cells that the event applies to, including any that can't flip.
    pub(crate) aim: Cells,
    pub(crate) before: Cells,
    pub(crate) after: Cells,
}

/// The grid before any rule, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plate {
    pub(crate) white: Cells,
    pub(crate) voids: Voids,
    /// The voids and the coloured cells, which never flip.
    pub(crate) fixed: Cells,
}

pub(crate) fn row_and_column(through: Cell) -> Cells {
    Cell::all()
        .filter(|cell| cell.row() == through.row() || cell.column() == through.column())
        .collect()
}

pub(crate) fn half_turn(cell: Cell) -> Cells {
    Cell::at(7 - cell.row(), 7 - cell.column())
        .into_iter()
        .collect()
}

impl Plate {
    pub(crate) fn new(numbers: [u8; 8], coloured: Cells, voids: Voids) -> Self {
        Self {
            white: (bits(numbers) | coloured) & !voids.0,
            voids,
            fixed: coloured | voids.0,
        }
    }

    pub(super) fn run(&self, puzzle: &Puzzle, rules: Rules, distances: &Distances) -> Vec<Moment> {
        let cross = row_and_column(puzzle.cell(Colour::Cyan));
        let mut aims = Vec::with_capacity(9);
        for rule in rules.order {
            match rule {
                Colour::Cyan => aims.extend([(Event::CyanFlip, cross), (Event::CyanLife, cross)]),
                Colour::Magenta => {
                    for (colour, cell) in Colour::ALL.into_iter().zip(puzzle.coloured) {
                        aims.push((
                            Event::Neighbours(colour),
                            self.voids.straight_neighbours(cell),
                        ));
                        aims.push((Event::HalfTurn(colour), half_turn(cell)));
                    }
                }
                Colour::Yellow => aims.push((Event::Yellow, rules.aim(distances))),
            }
        }
        let moments = aims.into_iter().scan(self.white, |grid, (event, aim)| {
            let before = *grid;
            *grid = self.after(event, aim, before);
            Some(Moment {
                event,
                aim,
                before,
                after: *grid,
            })
        });
        moments.collect()
    }

    /// What an event makes of a grid.
    pub(crate) fn after(&self, event: Event, aim: Cells, white: Cells) -> Cells {
        let flips = if event == Event::CyanLife {
            self.life(aim, white)
        } else {
            aim
        };
        white ^ (flips & !self.fixed)
    }

    pub(super) fn distances(&self, puzzle: &Puzzle, corners: Corners) -> Distances {
        self.voids.distances(puzzle.cell(Colour::Yellow), corners)
    }

    /// Those of the cells that a Life step changes.
    fn life(&self, cells: Cells, white: Cells) -> Cells {
        let changes = |&cell: &Cell| {
            let is_white = white.contains(cell);
            life::is_white_next(is_white, (self.voids.neighbours(cell) & white).len()) != is_white
        };
        cells.iter().filter(changes).collect()
    }
}

impl Rules {
    /// The cells at Yellow's distances.
    pub(crate) fn aim(self, distances: &Distances) -> Cells {
        let is_hit =
            |cell: &Cell| distances[cell.index()].is_some_and(|at| self.distances.contains(&at));
        Cell::all().filter(is_hit).collect()
    }
}
