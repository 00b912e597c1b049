//! The plate as read, and the player's work on its grid.

use serde::{Deserialize, Serialize};

use crate::puzzle::Position;
use crate::puzzle::flips::{Flips, Toggle};
use solver::puzzles::draco::{Cell, Line, Plate, Puzzle, readout};
use solver::text::problem::Problem;
use solver::voids::Voids;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draco;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) numbers: [Option<u8>; 8],
    /// Cyan, Magenta and Yellow.
    #[serde(rename = "coloured")]
    pub(crate) colored: [Option<Cell>; 3],
    /// Whether the player decodes the numbers and finds the voids, on a grid that starts black.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bare: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    cells: Flips<8>,
    /// Whether it was begun in Manual only, and so on a bare plate whatever the setup says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    began_bare: bool,
    /// The line that the player means to press.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<Pick>,
    /// The cells of a bare plate that the player takes to be void.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    voids: Vec<Cell>,
    /// How many presses the module has accepted.
    pub(crate) pressed: usize,
}

/// The column through a cell, or else its row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub(super) is_column: bool,
    pub(super) cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Gives the number of a row, counted from 0.
    Number(usize, Option<u8>),
    /// Places Cyan, Magenta or Yellow, counted from 0.
    Place(usize, Option<Cell>),
    Cell(Toggle<8>),
    /// Makes a cell void, or not.
    Void(Cell, bool),
    Line(Pick),
    /// Notes that the work begins in Manual only.
    BeginBare,
    Pressed(usize),
}

impl From<Toggle<8>> for Edit {
    fn from(toggle: Toggle<8>) -> Self {
        Self::Cell(toggle)
    }
}

impl Edit {
    pub(super) fn apply(self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Number(8.., _) | Self::Place(3.., _) => {}
            Self::Number(row, number) => setup.numbers[row] = number,
            Self::Place(color, cell) => setup.colored[color] = cell,
            Self::Cell(toggle) => work.cells.apply(toggle),
            Self::Void(cell, is_void) => {
                work.voids.retain(|&other| other != cell);
                if is_void {
                    work.voids.push(cell);
                }
            }
            Self::Line(pick) => work.line = Some(pick),
            Self::BeginBare => work.began_bare = true,
            Self::Pressed(pressed) => work.pressed = pressed,
        }
    }
}

impl Setup {
    pub(super) fn puzzle(&self) -> Result<Puzzle, Problem> {
        readout::puzzle(self.numbers, self.colored)
    }

    /// Rows that have not been given count as 0.
    pub(super) fn rows(&self) -> [u8; 8] {
        self.numbers.map(Option::unwrap_or_default)
    }

    /// Changes the one bit of a number that a cell stands for.
    pub(super) fn entering(&self, cell: Cell, is_white: bool) -> Edit {
        let row = cell.row() as usize;
        let bit = 0x80 >> cell.column();
        let old = self.rows()[row];
        let number = if is_white { old | bit } else { old & !bit };
        Edit::Number(row, Some(number))
    }
}

impl Position<'_, Draco> {
    /// Whether the bits and the voids are the player's to enter. Work stays on the grid that it was
    /// begun on, since its flips would mean something else on the other.
    pub fn is_bare(&self) -> bool {
        let has_work = !self.is_reading() && *self.work != Work::default();
        self.setup.is_bare
            || if has_work {
                self.work.began_bare
            } else {
                self.options.is_manual_only
            }
    }

    /// An edit of the work, with a note of its grid if it is the first in Manual only.
    pub(super) fn working(&self, edit: Edit) -> Vec<Edit> {
        let begins_bare = self.is_bare() && !self.setup.is_bare && !self.work.began_bare;
        begins_bare
            .then_some(Edit::BeginBare)
            .into_iter()
            .chain([edit])
            .collect()
    }

    /// The grid that work starts from.
    pub(super) fn plate_with(&self, voids: Voids) -> Plate {
        let rows = if self.is_bare() {
            [0; 8]
        } else {
            self.setup.rows()
        };
        Plate::new(
            rows,
            self.setup.colored.into_iter().flatten().collect(),
            voids,
        )
    }

    /// The grid that work starts from, with the voids as the player has them.
    pub(super) fn plate(&self) -> Plate {
        let voids = if self.is_bare() {
            Voids(self.work.voids.iter().copied().collect())
        } else {
            self.edgework.serial.map(Voids::of).unwrap_or_default()
        };
        self.plate_with(voids)
    }

    /// The player's flips and marks on that grid.
    pub(super) fn cells(&self) -> Flips<8> {
        self.work.cells_on(&self.plate())
    }
}

impl Work {
    pub(super) fn line(&self) -> Option<Line> {
        let Pick { is_column, cell } = self.line?;
        let index = if is_column { cell.column() } else { cell.row() };
        Some(Line { is_column, index })
    }

    pub(super) fn has_voids(&self) -> bool {
        !self.voids.is_empty()
    }

    /// The flips and marks on the free cells of a plate. A correction can put a void or a colour on
    /// a cell that was worked on, and that work is then left out.
    pub(super) fn cells_on(&self, plate: &Plate) -> Flips<8> {
        Flips {
            flipped: self.cells.flipped & !plate.fixed,
            marks: self.cells.marks & !plate.fixed,
        }
    }
}
