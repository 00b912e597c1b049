//! Applies the three rules and records every state on the way.

use super::cell::{Cell, Cells};
use super::puzzle::{Puzzle, bits};
use super::rules::{Color, Rules};
use crate::life;
use crate::voids::{Corners, Distances, Voids};

/// What led to a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Cyan's row and column flip.
    CyanFlip,
    /// The same cells take a Life step.
    CyanLife,
    /// Magenta's flips beside one coloured cell.
    Neighbours(Color),
    /// Magenta's flip opposite one coloured cell.
    HalfTurn(Color),
    /// The cells at Yellow's distances flip.
    Yellow,
}

/// One change of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// Which part of which rule it is.
    pub event: Event,
    /// The cells that the event applies to, including any that can't flip.
    pub aim: Cells,
    /// The white cells before it.
    pub before: Cells,
    /// The white cells after it.
    pub after: Cells,
}

impl Event {
    /// The rule that it is part of.
    pub fn rule(self) -> Color {
        match self {
            Self::CyanFlip | Self::CyanLife => Color::Cyan,
            Self::Neighbours(_) | Self::HalfTurn(_) => Color::Magenta,
            Self::Yellow => Color::Yellow,
        }
    }
}

/// The grid before any rule, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    /// The white cells.
    pub white: Cells,
    /// The cells that the serial number takes out.
    pub voids: Voids,
    /// The voids and the coloured cells, which never flip.
    pub fixed: Cells,
}

/// The cells in line with a cell, itself included.
pub fn row_and_column(through: Cell) -> Cells {
    Cell::all()
        .filter(|cell| cell.row() == through.row() || cell.column() == through.column())
        .collect()
}

/// The cell opposite a cell, through the middle of the grid.
pub fn half_turn(cell: Cell) -> Cells {
    Cell::at(7 - cell.row(), 7 - cell.column())
        .into_iter()
        .collect()
}

impl Plate {
    /// The plate that these numbers, coloured cells and voids make.
    pub fn new(numbers: [u8; 8], colored: Cells, voids: Voids) -> Self {
        Self {
            white: (bits(numbers) | colored) & !voids.0,
            voids,
            fixed: colored | voids.0,
        }
    }

    pub(super) fn run(&self, puzzle: &Puzzle, rules: Rules, distances: &Distances) -> Vec<Moment> {
        let cross = row_and_column(puzzle.cell(Color::Cyan));
        let mut aims = Vec::with_capacity(9);
        for rule in rules.order {
            match rule {
                Color::Cyan => aims.extend([(Event::CyanFlip, cross), (Event::CyanLife, cross)]),
                Color::Magenta => {
                    for (color, cell) in Color::ALL.into_iter().zip(puzzle.colored) {
                        aims.push((
                            Event::Neighbours(color),
                            self.voids.straight_neighbours(cell),
                        ));
                        aims.push((Event::HalfTurn(color), half_turn(cell)));
                    }
                }
                Color::Yellow => aims.push((Event::Yellow, rules.aim(distances))),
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
    pub fn after(&self, event: Event, aim: Cells, white: Cells) -> Cells {
        let flips = if event == Event::CyanLife {
            self.life(aim, white)
        } else {
            aim
        };
        white ^ (flips & !self.fixed)
    }

    pub(super) fn distances(&self, puzzle: &Puzzle, corners: Corners) -> Distances {
        self.voids.distances(puzzle.cell(Color::Yellow), corners)
    }

    /// The cells among `cells` that a Life step changes.
    fn life(&self, cells: Cells, white: Cells) -> Cells {
        let changes = |&cell: &Cell| {
            let is_white = white.contains(cell);
            life::is_white_next(is_white, (self.voids.neighbours(cell) & white).len()) != is_white
        };
        cells.iter().filter(changes).collect()
    }
}
