//! What clicks and keys do in Draco Plate.

use super::tools::{Aid, Tool};
use crate::play::draco::{self, Draco, Edit};
use crate::play::flips::{Flips, Toggle};
use crate::play::help::Spot;
use crate::play::puzzle::{Mode, Position};
use crate::solver::draco::{Cell, Cells, bits};
use crate::ui::board::{Grip, Key, Reply, Sequel};
use crate::ui::brush::{Brush, apply_marks};

pub(super) const KEYS: &[(&str, &str)] = &[
    ("Space, Enter", "On the plate: on to the next field"),
    (
        "Space, Enter, 0",
        "In Read: a black cell, and on to the next",
    ),
    ("1", "In Read: a white cell, and on to the next"),
    ("C, M, Y", "In Read: put that colour on the cell"),
    ("X, right-click", "Mark a cell to be flipped"),
    ("0, 1, D", "On the module: hollow, filled, DRACO"),
];

#[derive(Default)]
pub(super) struct Hand {
    pub(super) tool: Tool,
    pub(super) aids: Vec<Aid>,
    brush: Option<Brush>,
}

pub(super) fn cells(position: &Position<Draco>) -> Flips<8> {
    position.work.cells_on(&position.setup.plate(position.bomb))
}

fn is_reading(position: &Position<Draco>) -> bool {
    position.stance.mode == Mode::Read
}

/// In Read these are the numbers' own bits, so that one under a void or a colour can be corrected.
fn white(position: &Position<Draco>) -> Cells {
    match is_reading(position) {
        true => bits(position.setup.rows()),
        false => position.setup.plate(position.bomb).white ^ cells(position).flipped,
    }
}

impl Hand {
    pub(super) fn take(&mut self, position: &Position<Draco>, tool: Tool) -> Reply<Edit> {
        match tool {
            Tool::Aid(aid) if self.aids.contains(&aid) => self.aids.retain(|&own| own != aid),
            Tool::Aid(aid) => self.aids.push(aid),
            Tool::ApplyMarks => return apply_marks(cells(position), position.stance),
            Tool::Reset => return Reply::taken().then(Sequel::Reset),
            Tool::Area { is_filled } => {
                let strike = || Reply::taken().then(Sequel::Strike);
                return draco::press(position, is_filled)
                    .map_or_else(strike, |edit| Reply::edits([edit]));
            }
            Tool::Draco => return Reply::edits([Edit::Pressed(0)]),
            _ => self.tool = tool,
        }
        Reply::taken()
    }

    pub(super) fn press(
        &mut self,
        position: &Position<Draco>,
        spot: Spot,
        grip: Grip,
    ) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(spot)?;
        self.brush = None;
        self.brush = match if grip == Grip::Right {
            Tool::Mark
        } else {
            self.tool
        } {
            Tool::Flip => Some(Brush::flipping(cell, white(position))),
            Tool::Mark => Some(Brush::marking(cell, cells(position).marks)),
            Tool::Place(colour) => {
                return Some(Reply::edits([Edit::Place(colour as usize, Some(cell))]));
            }
            _ => None,
        };
        self.drag(position, spot)
    }

    pub(super) fn drag(&self, position: &Position<Draco>, spot: Spot) -> Option<Reply<Edit>> {
        let (cell, white) = (Cell::from_index(spot)?, white(position));
        let edit = match self.brush?.stroke(cell, white, cells(position).marks)? {
            Toggle::Flip(_) if is_reading(position) => {
                position.setup.entering(cell, !white.contains(cell))
            }
            _ if position.setup.plate(position.bomb).fixed.contains(cell) => return None,
            toggle => toggle.into(),
        };
        Some(Reply::edits([edit]))
    }

    pub(super) fn key(
        &mut self,
        position: &Position<Draco>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(cursor)?;
        let enter = |is_white| {
            let next = Cell::from_index(cursor + 1).map(Cell::index);
            Some(Reply::edits([position.setup.entering(cell, is_white)]).cursor(next))
        };
        match key {
            Key::Letter('x', _) => self.press(position, cursor, Grip::Right),
            Key::Letter(digit @ ('0' | '1'), _) if position.stance.on_module => Some(self.take(
                position,
                Tool::Area {
                    is_filled: digit == '1',
                },
            )),
            Key::Letter('d', _) if position.stance.on_module => {
                Some(self.take(position, Tool::Draco))
            }
            _ if !is_reading(position) => None,
            Key::Use(_) | Key::Letter('0' | 'k', _) if self.tool == Tool::Flip => enter(false),
            Key::Letter('1' | 'w', _) if self.tool == Tool::Flip => enter(true),
            Key::Letter(letter, _) => {
                Some(Reply::edits([Edit::Place("cmy".find(letter)?, Some(cell))]))
            }
            Key::Backspace => Some(Reply::taken().cursor(cursor.checked_sub(1))),
            _ => None,
        }
    }
}
