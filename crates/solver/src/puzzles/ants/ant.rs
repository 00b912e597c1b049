//! Ants on the grid, ants past its edge, and the exits between the two.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::cell::Cell;
use crate::NotCanonical;
use crate::grid::Direction;

/// An ant on the grid, written like `B2E`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Ant {
    /// Where it stands.
    pub cell: Cell,
    /// Where its next step leads.
    pub facing: Direction,
}

impl Ant {
    /// Whether it faces a cell of the inner 3×3, as every ant does when the module draws it.
    pub fn faces_inwards(self) -> bool {
        self.cell
            .moved(self.facing.offset())
            .is_some_and(Cell::is_inner)
    }

    /// The ants in the order of their text. There are so few that a full sort would be dead weight.
    pub fn in_order(ants: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let key = |ant: &Self| (ant.cell.column(), ant.cell.row(), ant.facing.letter());
        let mut ordered = Vec::new();
        for ant in ants {
            ordered.insert(
                ordered.partition_point(|other| key(other) <= key(&ant)),
                ant,
            );
        }
        ordered
    }
}

impl fmt::Display for Ant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.cell, self.facing.letter())
    }
}

impl FromStr for Ant {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let facing_as = |facing: Direction| {
            let cell = text.strip_suffix(facing.letter())?.parse().ok()?;
            Some(Self { cell, facing })
        };
        Direction::ALL
            .into_iter()
            .find_map(facing_as)
            .ok_or(NotCanonical)
    }
}

/// One of the 20 places where an ant can leave the grid, written like `W3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Exit {
    side: Direction,
    line: i8,
}

impl Exit {
    /// Every exit, in the order that their text sorts.
    pub fn all() -> impl Iterator<Item = Self> {
        use Direction::{East, North, South, West};
        [East, North, South, West]
            .into_iter()
            .flat_map(|side| (0..5).map(move |line| Self { side, line }))
    }

    /// The side of the grid.
    pub fn side(self) -> Direction {
        self.side
    }

    /// The column on the north and south sides and the row on the others, counted from 0.
    pub fn line(self) -> i8 {
        self.line
    }

    /// An ant that has just stepped through this exit.
    pub fn walker(self) -> Walker {
        let (row, column) = match self.side {
            Direction::North => (-1, self.line),
            Direction::East => (self.line, 5),
            Direction::South => (5, self.line),
            Direction::West => (self.line, -1),
        };
        Walker {
            row,
            column,
            facing: self.side,
        }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.side.letter(), self.line + 1)
    }
}

impl FromStr for Exit {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        Self::all()
            .find(|exit| exit.to_string() == text)
            .ok_or(NotCanonical)
    }
}

/// An ant that may be off the grid, where it still takes part in pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    /// The row, counted from 0. It is below 0 or above 4 past the edge.
    pub row: i8,
    /// The column, counted as the row is.
    pub column: i8,
    /// Where its next step leads.
    pub facing: Direction,
}

impl Walker {
    /// The number by which the module tells places apart.
    pub(crate) fn place(self) -> i16 {
        6 * i16::from(self.row) + i16::from(self.column)
    }

    /// Where it stands, if that is on the grid.
    pub fn cell(self) -> Option<Cell> {
        Cell::at(self.row, self.column)
    }

    /// The ant, unless it has left the grid.
    pub fn ant(self) -> Option<Ant> {
        self.cell().map(|cell| Ant {
            cell,
            facing: self.facing,
        })
    }

    /// Nobody turns once an ant is off the grid, so it still faces the side by which it left.
    pub fn exit(self) -> Option<Exit> {
        let line = match self.facing {
            Direction::North | Direction::South => self.column,
            Direction::East | Direction::West => self.row,
        };
        self.cell().is_none().then_some(Exit {
            side: self.facing,
            line,
        })
    }

    /// The same ant, one cell further ahead.
    pub fn stepped(self) -> Self {
        let (rows, columns) = self.facing.offset();
        Self {
            row: self.row + rows,
            column: self.column + columns,
            ..self
        }
    }
}

impl From<Ant> for Walker {
    fn from(Ant { cell, facing }: Ant) -> Self {
        Self {
            row: cell.row(),
            column: cell.column(),
            facing,
        }
    }
}
