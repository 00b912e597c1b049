//! A grid whose cells may be empty: pins, paint and finished grids alike.

use super::color::Color;
use super::parse::is_too_long;
use super::rules::Rules;
use super::size::Size;
use super::tokens::is_separator;

/// A colour or nothing for each cell, in reading order.
///
/// Whatever takes both rules and a grid panics if the grid has another size, or a colour that the
/// rules lack. After changing the rules, use [`Grid::adapted`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Vec<Option<Color>>,
}

/// Why [`Grid::parse`] cannot read a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text has more than [`MAX_TEXT`](super::MAX_TEXT) characters.
    #[error("the grid is longer than the limit of 40,000 characters")]
    TooLong,
    /// A character stands for no colour of the rules.
    #[error("“{0}” is neither one of the rules' colours nor a dot for a free cell")]
    UnknownLetter(char),
    /// A row is too short or too long.
    #[error("row {} has {found} cells, and the rules need {expected}", row + 1)]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// The width of the rules.
        expected: usize,
        /// The cells in the row.
        found: usize,
    },
    /// The text has too few or too many cells.
    #[error("the grid has {found} cells, and {size} needs {}", size.area())]
    CellCount {
        /// The size of the rules.
        size: Size,
        /// The cells in the text.
        found: usize,
    },
}

impl Grid {
    /// A grid for the rules with every cell free.
    pub fn empty(rules: &Rules) -> Self {
        Self::from_cells(rules.size(), vec![None; rules.size().area()])
    }

    pub(super) fn from_cells(size: Size, cells: Vec<Option<Color>>) -> Self {
        Self { size, cells }
    }

    /// Reads rows of colour letters in either case, with `.` for a free cell.
    ///
    /// Spaces, line ends, commas, semicolons or slashes part the rows. Text with no cell at all is
    /// the empty grid.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, GridError> {
        if is_too_long(text) {
            return Err(GridError::TooLong);
        }
        let size = rules.size();
        let words = text.split(|character| is_separator(character) || character == '/');
        let mut cells = Vec::new();
        let mut lengths = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            for letter in word.chars() {
                let color = rules.color_of(letter);
                if color.is_none() && letter != '.' {
                    return Err(GridError::UnknownLetter(letter));
                }
                cells.push(color);
            }
            lengths.push(word.len());
        }
        // Only when there is a word for each row is it certain that the words are rows.
        let odd_row = lengths.iter().position(|&length| length != size.columns);
        match (odd_row.filter(|_| lengths.len() == size.rows), cells.len()) {
            (Some(row), _) => Err(GridError::RowLength {
                row,
                expected: size.columns,
                found: lengths[row],
            }),
            (_, 0) => Ok(Self::empty(rules)),
            (_, found) if found != size.area() => Err(GridError::CellCount { size, found }),
            _ => Ok(Self { size, cells }),
        }
    }

    /// The canonical text: rows of colour letters with a space between, and `.` for a free cell.
    pub fn to_text(&self, rules: &Rules) -> String {
        self.assert_fits(rules);
        let mut text = String::new();
        for (cell, color) in self.cells.iter().enumerate() {
            if cell > 0 && cell.is_multiple_of(self.size.columns) {
                text.push(' ');
            }
            text.push(color.map_or('.', |color| rules.letter(color)));
        }
        text
    }

    /// This grid under other rules: cut or extended at the bottom and right, and keeping the cells
    /// whose letter still stands for a colour.
    #[must_use]
    pub fn adapted(&self, from: &Rules, to: &Rules) -> Self {
        self.assert_fits(from);
        let mut adapted = Self::empty(to);
        for row in 0..self.size.rows.min(to.size().rows) {
            for column in 0..self.size.columns.min(to.size().columns) {
                let color = self
                    .get(self.size.cell(row, column))
                    .and_then(|color| to.color_of(from.letter(color)));
                adapted.set(to.size().cell(row, column), color);
            }
        }
        adapted
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Option<Color>] {
        &self.cells
    }

    /// A cell's colour. Panics if there is no such cell.
    pub fn get(&self, cell: usize) -> Option<Color> {
        self.cells[cell]
    }

    /// Paints or clears a cell. Panics if there is no such cell.
    pub fn set(&mut self, cell: usize, color: Option<Color>) {
        self.cells[cell] = color;
    }

    /// Whether every cell has a colour.
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// How many cells have a colour.
    pub fn filled(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// How many cells have each of the rules' colours, by [`Color::index`].
    pub fn counts(&self, rules: &Rules) -> Vec<usize> {
        let mut counts = vec![0; rules.colors().len()];
        for color in self.cells.iter().flatten() {
            counts[color.index()] += 1;
        }
        counts
    }

    /// Whether no cell has a colour.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The smallest tile that repeats to make the whole grid, unless that is the grid itself.
    pub fn tile(&self) -> Option<Size> {
        let Size { rows, columns } = self.size;
        let repeats = |height: usize, width: usize| {
            let is_copy = |cell| {
                let (row, column) = self.size.position(cell);
                self.get(cell) == self.get(self.size.cell(row % height, column % width))
            };
            rows.is_multiple_of(height)
                && columns.is_multiple_of(width)
                && (0..self.cells.len()).all(is_copy)
        };
        let tile = Size {
            rows: (1..=rows).find(|&height| repeats(height, columns))?,
            columns: (1..=columns).find(|&width| repeats(rows, width))?,
        };
        (tile != self.size).then_some(tile)
    }

    /// This grid's colours, and the other's where this one has none.
    pub fn over(&self, under: &Self) -> Self {
        let pairs = self.cells.iter().zip(&under.cells);
        Self::from_cells(
            self.size,
            pairs.map(|(top, bottom)| top.or(*bottom)).collect(),
        )
    }

    pub(super) fn assert_fits(&self, rules: &Rules) {
        let is_known = |color: &Color| color.index() < rules.colors().len();
        assert!(
            self.size == rules.size() && self.cells.iter().flatten().all(is_known),
            "the grid was made for other rules"
        );
    }
}
