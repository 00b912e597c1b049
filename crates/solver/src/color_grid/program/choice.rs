//! The Program's two formulas: which cell to fill next, and how likely each colour is there.

use num_integer::gcd;
use rand::RngExt;

use crate::color_grid::board::Board;
use crate::color_grid::color::{Color, ColorSet, MAX_CLASSIC_COLORS};
use crate::random::Random;

/// Low enough that the weights of all colours add up in 64 bits.
const MAX_WEIGHT: u64 = 1 << 60;

/// Why a cell is the one to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// No other cell has so few colours open.
    FewestColors,
    /// Other cells have as few, but its colours' weights have the lowest sum.
    LowestWeight {
        /// How many other cells have as few colours.
        rivals: usize,
    },
    /// Other cells have as few colours and as low a sum, and come later in reading order.
    ReadingOrder {
        /// How many other cells tie with it.
        rivals: usize,
    },
    /// The Program erased back to this cell, where these colours have failed.
    Retry {
        /// The colours that have failed.
        failed: ColorSet,
    },
}

/// A cell with the colours to pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The cell, in reading order from 0.
    pub cell: usize,
    /// Why this cell comes next.
    pub why: Why,
    /// The colours to choose from.
    pub colors: ColorSet,
    weights: [u64; MAX_CLASSIC_COLORS],
}

impl Choice {
    pub(super) fn new(board: &Board, cell: usize, colors: ColorSet, why: Why) -> Self {
        let mut weights = [0; MAX_CLASSIC_COLORS];
        for color in colors.iter() {
            weights[color.index()] = weight(board, cell, color);
        }
        Self {
            cell,
            why,
            colors,
            weights,
        }
    }

    /// Picks among cells that have equally few colours open. `None` if there is no cell.
    pub(super) fn among(board: &Board, cells: &[(usize, ColorSet)]) -> Option<Self> {
        let mut best = None;
        let mut lowest = u64::MAX;
        let mut ties = 0;
        for &(cell, open) in cells {
            let sum = open.iter().map(|color| weight(board, cell, color)).sum();
            if sum < lowest {
                best = Some((cell, open));
                lowest = sum;
                ties = 0;
            } else if sum == lowest {
                ties += 1;
            }
        }
        let (cell, open) = best?;
        let why = match (cells.len() - 1, ties) {
            (0, _) => Why::FewestColors,
            (rivals, 0) => Why::LowestWeight { rivals },
            (_, rivals) => Why::ReadingOrder { rivals },
        };
        Some(Self::new(board, cell, open, why))
    }

    /// The product of what the cell's groups still needed of the colour, or 0 if it is not open.
    pub fn weight(&self, color: Color) -> u64 {
        self.weights[color.index()]
    }

    /// The colour's chances in lowest terms: `(3, 11)` is 3 in 11.
    pub fn odds(&self, color: Color) -> (u64, u64) {
        let chances = self.weight(color);
        let total = self.weights.iter().sum();
        let divisor = gcd(total, chances);
        (chances / divisor, total / divisor)
    }

    pub(super) fn draw(&self, random: &mut Random) -> Color {
        let mut ticket = random.random_range(0..self.weights.iter().sum::<u64>());
        let mut color = 0;
        while ticket >= self.weights[color] {
            ticket -= self.weights[color];
            color += 1;
        }
        Color(color as u8)
    }
}

fn weight(board: &Board, cell: usize, color: Color) -> u64 {
    let mut weight: u64 = 1;
    for group in board.groups().of(cell) {
        weight = weight.saturating_mul(board.left(group, color) as u64);
    }
    weight.min(MAX_WEIGHT)
}
