//! What the plate needs of its bomb, and the line to submit that follows from it.

use rand::RngExt;

use super::cell::{Cell, Cells};
use crate::bomb::Serial;
use crate::edgework::{self, Missing, Piece, Ports};
use crate::random::Random;

pub(super) const NEEDS: &[Piece] = &[Piece::Serial, Piece::Ports];

/// What Draco Plate needs to know of its bomb. `try_from` takes it from the whole edgework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edgework {
    /// The serial number.
    pub serial: Serial,
    /// The number of ports.
    pub ports: u32,
    pub(crate) rule_seed: i32,
}

impl Edgework {
    /// A bomb with the default rules.
    pub fn new(serial: Serial, ports: u32) -> Self {
        Self {
            serial,
            ports,
            rule_seed: 1,
        }
    }

    /// The same bomb under a rule seed.
    pub fn with_rule_seed(self, rule_seed: i32) -> Self {
        Self { rule_seed, ..self }
    }

    /// Draws whatever the bomb lacks of it.
    pub fn draw(bomb: &mut edgework::Edgework, random: &mut Random) -> Self {
        bomb.serial.get_or_insert_with(|| Serial::draw(random));
        bomb.ports
            .get_or_insert_with(|| Ports::Count(random.random_range(0..=12)));
        Self::try_from(&*bomb).expect("both pieces were just drawn")
    }

    /// The row or column to submit.
    pub fn line(self) -> Line {
        Line {
            is_column: self.serial.third().is_multiple_of(2),
            index: (self.ports % 8 + 7) as i8 % 8,
        }
    }
}

impl TryFrom<&edgework::Edgework> for Edgework {
    type Error = Missing;

    fn try_from(bomb: &edgework::Edgework) -> Result<Self, Missing> {
        let (Some(serial), Some(ports)) = (bomb.serial, bomb.port_count()) else {
            return Err(Missing::among(NEEDS, bomb));
        };
        Ok(Self::new(serial, ports).with_rule_seed(bomb.rule_seed.unwrap_or(1)))
    }
}

/// The row or column to submit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whether it is a column, and not a row.
    pub is_column: bool,
    /// The row or column, counted from 0.
    pub index: i8,
}

impl Line {
    /// The eight cells of the line, voids included.
    pub fn cells(self) -> Cells {
        let place = |cell: &Cell| {
            if self.is_column {
                cell.column()
            } else {
                cell.row()
            }
        };
        Cell::all()
            .filter(|cell| place(cell) == self.index)
            .collect()
    }
}
