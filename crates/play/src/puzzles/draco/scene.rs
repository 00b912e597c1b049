//! What a picture of Draco Plate shows, and what pointing at it says.

use std::ops::Range;
use std::rc::Rc;

use super::board::{Draco, Setup};
use super::words;
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzles::life_words::neighbour_count;
use solver::puzzles::draco::{Cell, Cells, Color, Line, Solution};
use solver::text::prose::shade;
use solver::voids::Voids;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(super) setup: Setup,
    pub(super) voids: Voids,
    pub(super) white: Cells,
    /// The cells that are about to change or, on the timeline, just have.
    pub(super) marks: Cells,
    /// The cells that a frame is about.
    pub(super) lit: Cells,
    /// Neighbour counts or distances.
    pub(super) figures: Vec<(Cell, u8)>,
    /// Whether it is the answer, in which only the lit cells matter.
    pub(super) is_answer: bool,
    /// Whether a row with no number is black, and not waiting to be read.
    pub(super) is_unnumbered: bool,
    pub(super) cause: Option<Rc<Cause>>,
}

/// What a cell is.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Void,
    Colored(Color),
    NotGiven,
    Shade { is_white: bool },
}

/// The solution, and the moments of it that a frame shows.
pub(super) type Cause = (Solution, Range<usize>);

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
            Content::NotGiven | Content::Shade { .. } => return Some(self.explain(cell)),
        };
        Some(Advice::plain(text).about(spot))
    }

    /// Why a free cell has its colour on the timeline, and elsewhere what its neighbours are.
    fn explain(&self, cell: Cell) -> Advice {
        match self.cause.as_deref() {
            Some((_, moments)) if moments.is_empty() => words::origin(self.setup.rows(), cell),
            Some((solution, moments)) => {
                words::reason(solution, &solution.trace()[moments.clone()], cell)
            }
            None => neighbour_count(cell, self.voids.neighbours(cell), self.white),
        }
    }
}
