//! What a module gives the adapter.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use super::{Face, Grid, Layout, Setup, Way, Working};
use crate::play::board::Paint;
use crate::play::edgework::Piece;
use crate::play::help::{Advice, Spot};
use crate::play::prose::join;
use crate::play::puzzle::Kind;
use crate::solver::edgework::Edgework;
use crate::solver::random::Random;

/// The working of a puzzle, or else the edgework that it lacks.
type Solve = fn(&Setup, &Edgework) -> Result<Rc<dyn Working>, Vec<Piece>>;
/// Takes a cell's paint, and the player's table.
type NextPaint = fn(Paint, &[Option<usize>]) -> Paint;

pub(crate) struct Module {
    pub(crate) kind: Kind,
    pub(crate) layout: Layout,
    /// How many rows the defuser reads out, from the top. If there are more, these never change.
    pub(crate) rows_read: usize,
    /// The numbers that its display can show, if it has one.
    pub(crate) numbers: Option<Range<u8>>,
    /// What a press can make a cell. The first is an empty cell's paint. With just two, a press
    /// flips, and they are typed as 0 and 1.
    pub(crate) palette: &'static [Paint],
    /// The colours that a cell of the puzzle can show or flash, in the order of the canonical text.
    pub(crate) lights: &'static [Paint],
    pub(crate) table: Option<Table>,
    /// Whether it has buttons for Clear and Reset.
    pub(crate) has_clear: bool,
    /// Whether some stage is worked by marking its cells first.
    pub(crate) has_marks: bool,
    /// The row and the column on which an ant starts, facing north.
    pub(crate) ant: Option<(i8, i8)>,
    /// For a tool that moves a cell on to its next colour.
    pub(crate) next_paint: Option<NextPaint>,
    /// A line on how to work it by hand.
    pub(crate) guide: &'static str,
    /// Draws a puzzle, and whatever edgework it needs and is not given.
    pub(crate) generate: fn(&mut Edgework, &mut Random) -> Setup,
    /// It is also asked what a puzzle lacks while that is still being read.
    pub(crate) solve: Solve,
    pub(crate) warnings: fn(&Setup, &Edgework) -> Vec<String>,
    /// What pointing at a cell says, if there is more to say than its colour.
    pub(crate) inspect: fn(&[Face], Spot) -> Option<Advice>,
    /// The Twitch Plays command that leads from what stands on the module to the answer.
    pub(crate) command: fn(&[Face], &[Face]) -> String,
}

/// What a player works out before the grid, and notes beside it.
pub(crate) struct Table {
    pub(crate) title: &'static str,
    pub(crate) entries: usize,
    pub(crate) heading: fn(usize) -> Heading,
    /// What an entry can be, as it is spoken and as it is written.
    pub(crate) options: &'static [(&'static str, &'static str)],
}

/// What an entry of a table is for.
pub(crate) struct Heading {
    pub(crate) spoken: String,
    pub(crate) written: String,
    pub(crate) paint: Paint,
}

impl Heading {
    pub(crate) fn of(paint: Paint) -> Self {
        Self {
            spoken: paint.name().into(),
            written: paint.letter().into(),
            paint,
        }
    }
}

impl Module {
    pub(super) fn empty(&self) -> Face {
        Face::steady(self.palette[0])
    }

    pub(super) fn flips(&self) -> bool {
        self.palette.len() == 2
    }

    pub(super) fn read_layout(&self) -> Layout {
        Layout(&self.layout.0[..self.rows_read])
    }

    /// The cells that make up the answer.
    pub(super) fn free_cells(&self) -> Range<Spot> {
        let (read, all) = (self.read_layout().len(), self.layout.len());
        if read < all { read..all } else { 0..all }
    }

    /// The whole grid, as far as it has been read.
    pub(crate) fn start(&self, setup: &Setup) -> Grid {
        let mut grid = setup.cells.clone();
        grid.resize(self.read_layout().len(), Face::UNKNOWN);
        grid.resize(self.layout.len(), self.empty());
        grid
    }

    pub(super) fn way(&self, setup: &Setup, edgework: &Edgework) -> Result<Way, Vec<Piece>> {
        (self.solve)(setup, edgework).map(Way::new)
    }

    /// The table's entries are numbered after the cells.
    pub(super) fn entry_spot(&self, entry: usize) -> Spot {
        self.layout.len() + entry
    }

    pub(super) fn entry_at(&self, spot: Spot) -> Option<usize> {
        spot.checked_sub(self.layout.len())
            .filter(|&entry| entry < self.entries())
    }

    pub(super) fn entries(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.entries)
    }

    /// Some cells as rows of letters, in which a coloured cell is a dot.
    pub(super) fn rows_text(&self, grid: &[Face], cells: Range<Spot>) -> String {
        let letter = |&cell: &Spot| match grid[cell] {
            face if !self.flips() => face.0.letter(),
            face if face.is_shade() => face.0.letter().to_ascii_lowercase(),
            _ => '.',
        };
        let cells: Vec<_> = cells.collect();
        let rows = self.layout.by_rows(&cells);
        join(
            rows.map(|row| row.iter().map(letter).collect::<String>()),
            " ",
        )
    }

    pub(super) fn answer_text(&self, grid: &[Face]) -> String {
        self.rows_text(grid, self.free_cells())
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.slug)
    }
}
