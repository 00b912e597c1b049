//! The shape of a cell.

use std::fmt;
use std::str::FromStr;

use num_integer::gcd;

use super::length::exact;
use solver::NotCanonical;
use solver::color_grid::Size;
use solver::text::number;

/// The longer side is at most so many times the shorter.
const MOST_STRETCH: u32 = 4;
const LONGEST_SIDE: u32 = 1000;

/// A cell's width to its height. One that is chosen is in whole numbers, and in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aspect {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Aspect {
    pub(crate) const SQUARE: Self = Self::new(1, 1);
    /// The shape that Osborne's own grids have.
    pub(super) const USUAL: Self = Self::new(1, 3);
    /// The shapes of cell on offer, from the widest to the tallest.
    pub const OFFERED: [Self; 9] = [
        Self::new(4, 1),
        Self::new(3, 1),
        Self::new(2, 1),
        Self::new(3, 2),
        Self::SQUARE,
        Self::new(2, 3),
        Self::new(1, 2),
        Self::USUAL,
        Self::new(1, 4),
    ];

    const fn new(width: u32, height: u32) -> Self {
        Self {
            width: width as f64,
            height: height as f64,
        }
    }

    /// The shape of the cells that fill a picture with these sides, however thin that is.
    pub(super) fn filling([width, height]: [f64; 2], size: Size) -> Self {
        let (width, height) = (width / size.columns as f64, height / size.rows as f64);
        // A thumbnail's frame is in whole numbers, and so small ones would distort it.
        let scale = 100.0 / width.min(height);
        Self {
            width: exact(width * scale),
            height: exact(height * scale),
        }
    }

    /// The width and the height of a whole picture, in the units of these two sides.
    pub fn shape(self, size: Size) -> [f64; 2] {
        [
            size.columns as f64 * self.width,
            size.rows as f64 * self.height,
        ]
        .map(exact)
    }

    /// The height, in widths.
    pub fn tallness(self) -> f64 {
        self.height / self.width
    }
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.width, self.height)
    }
}

/// Reads `3:2` and `1:1.5`. A bare number is a height.
impl FromStr for Aspect {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let (width, height) = text.split_once(':').unwrap_or(("1", text));
        let (width, height) = (hundredths(width)?, hundredths(height)?);
        if width.max(height) > MOST_STRETCH * width.min(height) {
            return Err(NotCanonical);
        }
        let factor = gcd(width, height);
        // What is written must read back.
        if width.max(height) / factor <= LONGEST_SIDE {
            Ok(Self::new(width / factor, height / factor))
        } else {
            Err(NotCanonical)
        }
    }
}

fn hundredths(text: &str) -> Result<u32, NotCanonical> {
    match number::decimal(text) {
        Some(side) if (0.01..=f64::from(LONGEST_SIDE)).contains(&side) => {
            Ok((side * 100.0).round() as u32)
        }
        _ => Err(NotCanonical),
    }
}
