//! A grid that knows its colours by their letters, and so has a meaning without any rules.

use std::fmt::{self, Write};
use std::num::NonZeroU8;
use std::str::FromStr;
use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::packing::Packing;
use solver::NotCanonical;
use solver::color_grid::{Color, Grid, Rules};

/// The letter of a cell with no colour.
pub(crate) const FREE: char = '.';

/// An ASCII letter. A history holds hundreds of grids, so a cell takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Letter(NonZeroU8);

impl Letter {
    fn of(rules: &Rules, color: Color) -> Option<Self> {
        Self::new(rules.letter(color))
    }

    fn new(letter: char) -> Option<Self> {
        NonZeroU8::new(letter as u8).map(Self)
    }

    fn get(self) -> char {
        self.0.get().into()
    }
}

/// A grid apart from any rules. Links and workers have its canonical text, and saves a packed one.
///
/// A grid with no letters has no size either, so that all blank grids are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct LetterGrid {
    columns: usize,
    filled: usize,
    cells: Arc<Vec<Option<Letter>>>,
}

impl LetterGrid {
    pub(crate) fn of(grid: &Grid, rules: &Rules) -> Self {
        let cells = grid.cells().iter().map(|&color| Letter::of(rules, color?));
        Self::new(grid.size().columns, cells.collect())
    }

    fn new(columns: usize, cells: Vec<Option<Letter>>) -> Self {
        match cells.iter().flatten().count() {
            0 => Self::default(),
            filled => Self {
                columns,
                filled,
                cells: Arc::new(cells),
            },
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.filled == 0
    }

    pub(super) fn relettered(&self, new: impl Fn(char) -> char) -> Self {
        let cells = self
            .cells
            .iter()
            .map(|&letter| Letter::new(new(letter?.get())));
        Self::new(self.columns, cells.collect())
    }

    pub(super) fn packed(&self) -> String {
        Packing::IN_SAVES.pack_if_long(self.to_string())
    }

    pub(super) fn get(&self, cell: usize) -> Option<char> {
        self.cells.get(cell).copied().flatten().map(Letter::get)
    }

    /// The cell must be one of the rules' grid.
    pub(super) fn set(&mut self, rules: &Rules, cell: usize, color: Option<Color>) {
        self.columns = rules.size().columns;
        let cells = Arc::make_mut(&mut self.cells);
        cells.resize(rules.size().area(), None);
        self.filled -= usize::from(cells[cell].is_some());
        cells[cell] = color.and_then(|color| Letter::of(rules, color));
        self.filled += usize::from(color.is_some());
        if self.filled == 0 {
            *self = Self::default();
        }
    }

    /// Cut or extended to the rules' size, and without the letters that they lack.
    pub(crate) fn adapted(&self, rules: &Rules) -> Grid {
        let mut colors = [None; 128];
        for color in rules.colors() {
            colors[rules.letter(color) as usize] = Some(color);
        }
        let size = rules.size();
        let mut grid = Grid::empty(rules);
        let rows = self.cells.chunks(self.columns.max(1));
        for (row, letters) in rows.take(size.rows).enumerate() {
            for (column, letter) in letters.iter().take(size.columns).enumerate() {
                let color = letter.and_then(|letter| colors[letter.get() as usize]);
                grid.set(size.cell(row, column), color);
            }
        }
        grid
    }

    /// The grid under these rules, unless it has another size or a letter that they lack.
    pub(super) fn exact(&self, rules: &Rules) -> Option<Grid> {
        let grid = self.adapted(rules);
        (Self::of(&grid, rules) == *self).then_some(grid)
    }
}

impl fmt::Display for LetterGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, letter) in self.cells.iter().enumerate() {
            if cell > 0 && cell.is_multiple_of(self.columns) {
                f.write_char(' ')?;
            }
            f.write_char(letter.map_or(FREE, Letter::get))?;
        }
        Ok(())
    }
}

impl FromStr for LetterGrid {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let text = Packing::IN_SAVES.unpack(text)?;
        let columns = text.find(' ').unwrap_or(text.len());
        let mut cells = Vec::with_capacity(text.len());
        for row in text.split(' ') {
            if row.len() != columns {
                return Err(NotCanonical);
            }
            for letter in row.chars() {
                cells.push(match letter {
                    FREE => None,
                    'A'..='Z' => Letter::new(letter),
                    _ => return Err(NotCanonical),
                });
            }
        }
        Ok(Self::new(columns, cells))
    }
}
