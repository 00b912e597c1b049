//! What a picture of Draco Plate shows, and what pointing at it says.

use super::board::{Draco, Setup};
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzles::life_words::neighbour_count;
use solver::puzzles::draco::{Cell, Cells, Color, Line};
use solver::text::prose::shade;
use solver::voids::Voids;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(super) setup: Setup,
    pub(super) voids: Voids,
    pub(super) white: Cells,
    /// The cells that are about to change.
    pub(super) marks: Cells,
    /// The line to submit, or what a drill asks about.
    pub(super) lit: Cells,
    /// Whether it is the answer, in which only the lit cells matter.
    pub(super) is_answer: bool,
    /// Whether a row with no number is black, and not waiting to be read.
    pub(super) is_unnumbered: bool,
}

/// What a cell is.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Void,
    Colored(Color),
    NotGiven,
    Shade { is_white: bool },
}

impl Scene {
    pub(super) fn of(position: &Position<Draco>) -> Self {
        let plate = position.plate();
        let cells = position.cells();
        let white = if position.is_reading() {
            plate.white
        } else {
            plate.white ^ cells.flipped
        };
        let line = position.work.line().filter(|_| !position.is_reading());
        Self {
            setup: position.setup.clone(),
            voids: plate.voids,
            white,
            marks: cells.marks,
            lit: line.map(Line::cells).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(super) fn color(&self, cell: Cell) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.setup.colored[color as usize] == Some(cell))
    }

    pub(super) fn content(&self, cell: Cell) -> Content {
        let is_given = self.is_unnumbered || self.setup.numbers[cell.row() as usize].is_some();
        if self.voids.0.contains(cell) {
            Content::Void
        } else if let Some(color) = self.color(cell) {
            Content::Colored(color)
        } else if is_given {
            Content::Shade {
                is_white: self.white.contains(cell),
            }
        } else {
            Content::NotGiven
        }
    }

    pub(super) fn describe(&self, cell: Cell) -> &'static str {
        match self.content(cell) {
            Content::Void => "void",
            Content::Colored(color) => color.name(),
            Content::NotGiven => "not given",
            Content::Shade { is_white } => shade(is_white),
        }
    }

    pub(super) fn inspect(&self, spot: Spot) -> Option<Advice> {
        let cell = Cell::from_index(spot)?;
        let text = match self.content(cell) {
            Content::Void => format!("{cell} is void: it never flips, and steps pass over it."),
            Content::Colored(color) => {
                let name = color.name();
                format!("{cell} is {name}: it counts as white and never flips.")
            }
            Content::NotGiven | Content::Shade { .. } => {
                let neighbours = self.voids.neighbours(cell);
                return Some(neighbour_count(cell, neighbours, self.white));
            }
        };
        Some(Advice::plain(text).about(spot))
    }
}
