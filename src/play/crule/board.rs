//! The givens as read, and the player's work around them.

use serde::{Deserialize, Serialize};

use crate::solver::crule::{CELLS, Channel, Colour, Grid, Known, Puzzle, PuzzleError, Symbol};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) colours: [Option<Colour>; CELLS],
    /// How many cells have been given, in reading order.
    pub(super) entered: usize,
    pub(crate) symbols: [Option<Symbol>; CELLS],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    bits: [Known; 3],
    /// Each channel's rule as the player has it. Its entries stand where cells do.
    pub(crate) tables: [Known; 3],
    /// The colours that grey cells keep in secret on the module.
    hidden: [Colour; CELLS],
}

/// Cells are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Give(usize, Option<Colour>),
    /// Takes the cells that have not been given as free.
    Complete,
    Symbol(usize, Option<Symbol>),
    Bit(Channel, usize, Option<bool>),
    Entry(Channel, usize, Option<bool>),
    /// Greys every painted cell, as the module's Reset does.
    Grey,
}

impl Edit {
    pub(crate) fn paint(cell: usize, colour: Option<Colour>) -> [Self; 3] {
        Channel::ALL
            .map(|channel| Self::Bit(channel, cell, colour.map(|colour| colour.has(channel))))
    }

    pub(super) fn apply(self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Give(CELLS.., _) | Self::Symbol(CELLS.., _) => {}
            Self::Bit(_, CELLS.., _) | Self::Entry(_, 4.., _) => {}
            Self::Give(cell, colour) => {
                setup.colours[cell] = colour;
                setup.entered = setup.entered.max(cell + 1);
            }
            Self::Complete => setup.entered = CELLS,
            Self::Symbol(cell, symbol) => setup.symbols[cell] = symbol,
            Self::Bit(channel, cell, bit) => work.bits[channel as usize].set(cell, bit),
            Self::Entry(channel, entry, bit) => work.tables[channel as usize].set(entry, bit),
            Self::Grey => {
                work.hidden = std::array::from_fn(|cell| {
                    colour(&work.bits, cell).unwrap_or(work.hidden[cell])
                });
                work.bits = Default::default();
            }
        }
    }
}

/// A cell's colour, once all three of its bits are known.
pub(super) fn colour(bits: &[Known; 3], cell: usize) -> Option<Colour> {
    Some(Colour::mix([
        bits[0].get(cell)?,
        bits[1].get(cell)?,
        bits[2].get(cell)?,
    ]))
}

impl Setup {
    pub(crate) fn givens(&self) -> usize {
        self.colours.iter().flatten().count()
    }

    /// Each symbol after the number of its cell.
    pub(crate) fn numbered_symbols(&self) -> Vec<(usize, Symbol)> {
        (1..)
            .zip(self.symbols)
            .filter_map(|(number, symbol)| Some((number, symbol?)))
            .collect()
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.colours, &self.numbered_symbols())
    }
}

impl From<&Puzzle> for Setup {
    fn from(puzzle: &Puzzle) -> Self {
        let mut symbols = [None; CELLS];
        for (cell, symbol) in puzzle.symbols {
            symbols[cell] = Some(symbol);
        }
        Self {
            colours: puzzle.givens,
            entered: CELLS,
            symbols,
        }
    }
}

impl Work {
    /// The player's bits, with the givens over them.
    pub(crate) fn bits(&self, setup: &Setup) -> [Known; 3] {
        Channel::ALL.map(|channel| {
            let given = |cell: usize| setup.colours[cell].map(|colour| colour.has(channel));
            (0..CELLS)
                .map(|cell| given(cell).or(self.bits[channel as usize].get(cell)))
                .collect()
        })
    }

    /// The grid that is judged, if any. The module judges a grey cell by its hidden colour.
    pub(super) fn grid(&self, setup: &Setup, on_module: bool) -> Option<Grid> {
        let (bits, mut colours) = (self.bits(setup), self.hidden);
        for (cell, hidden) in colours.iter_mut().enumerate() {
            *hidden = colour(&bits, cell).or(on_module.then_some(*hidden))?;
        }
        Some(Grid::new(colours))
    }
}
