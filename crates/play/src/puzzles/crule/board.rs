//! The givens as read, and the player's work around them.

use serde::{Deserialize, Serialize};

pub(crate) use solver::puzzles::crule::readout::Setup;
use solver::puzzles::crule::{CELLS, Channel, Color, Grid, Known, Symbol};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CRule;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    /// The bits that the player has set, for each channel.
    bits: [Known; 3],
    /// Each channel's rule as the player has it, with its four entries in the place of cells.
    pub(crate) tables: [Known; 3],
    /// The colours that grey cells keep in secret on the module.
    hidden: [Color; CELLS],
}

/// Cells are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Give(usize, Option<Color>),
    /// Takes the cells that have not been given as free.
    Complete,
    Symbol(usize, Option<Symbol>),
    Bit(Channel, usize, Option<bool>),
    Entry(Channel, usize, Option<bool>),
    /// Greys every painted cell, as the module's Reset does.
    Grey,
}

impl Edit {
    pub(super) fn paint(cell: usize, color: Option<Color>) -> [Self; 3] {
        Channel::ALL.map(|channel| Self::Bit(channel, cell, color.map(|color| color.has(channel))))
    }

    pub(super) fn apply(self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Give(CELLS.., _) | Self::Symbol(CELLS.., _) => {}
            Self::Bit(_, CELLS.., _) | Self::Entry(_, 4.., _) => {}
            Self::Give(cell, color) => {
                setup.colors[cell] = color;
                setup.entered = setup.entered.max(cell + 1);
            }
            Self::Complete => setup.entered = CELLS,
            Self::Symbol(cell, symbol) => setup.symbols[cell] = symbol,
            Self::Bit(channel, cell, bit) => work.bits[channel as usize].set(cell, bit),
            Self::Entry(channel, entry, bit) => work.tables[channel as usize].set(entry, bit),
            Self::Grey => {
                work.hidden = std::array::from_fn(|cell| {
                    color(&work.bits, cell).unwrap_or(work.hidden[cell])
                });
                work.bits = Default::default();
            }
        }
    }
}

/// A cell's colour, once all three of its bits are known.
pub(super) fn color(bits: &[Known; 3], cell: usize) -> Option<Color> {
    Some(Color::mix([
        bits[0].get(cell)?,
        bits[1].get(cell)?,
        bits[2].get(cell)?,
    ]))
}

impl Work {
    /// The player's bits, with the givens over them.
    pub(super) fn bits(&self, setup: &Setup) -> [Known; 3] {
        Channel::ALL.map(|channel| {
            let given = |cell: usize| setup.colors[cell].map(|color| color.has(channel));
            (0..CELLS)
                .map(|cell| given(cell).or(self.bits[channel as usize].get(cell)))
                .collect()
        })
    }

    /// The grid that is judged, if any. The module judges a grey cell by its hidden colour.
    pub(super) fn grid(&self, setup: &Setup, on_module: bool) -> Option<Grid> {
        let bits = self.bits(setup);
        let mut colors = self.hidden;
        for (cell, judged) in colors.iter_mut().enumerate() {
            match color(&bits, cell) {
                Some(shown) => *judged = shown,
                None if on_module => {}
                None => return None,
            }
        }
        Some(Grid::new(colors))
    }
}
