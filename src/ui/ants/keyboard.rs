//! What keys do on the board of Game of Ants.

use super::Tool;
use super::hand::{Hand, is_reading, setting};
use crate::play::ants::{Ants, Board, Edit};
use crate::play::flips::Toggle;
use crate::play::help::Spot;
use crate::play::puzzle::Position;
use crate::solver::ants::{Ant, Cell, MAX_ANTS};
use crate::solver::grid::Direction;
use crate::ui::board::{Grip, Key, Reply};

pub(super) const KEYS: &[(&str, &str)] = &[
    (
        "Space, Enter, 0, K",
        "In Read: a black cell, and on to the next",
    ),
    ("1, W", "In Read: a white cell, and on to the next"),
    ("Backspace", "In Read: back a cell"),
    ("Shift+arrow", "In Read: an ant that faces that way"),
    ("Delete", "Remove the ants on a cell"),
    ("M", "Mark a cell as changing"),
    ("1 to 5", "In Solve: select that ant without flipping"),
    ("Arrows, WASD", "Move the selected ant, until Escape"),
    ("Ctrl+click, Shift+click", "Turn an ant or an ant tool"),
];

impl Hand {
    pub(super) fn key(
        &mut self,
        position: &Position<Ants>,
        key: Key,
        spot: Spot,
    ) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(spot);
        let board = Board::shown(position);
        match key {
            _ if position.stance.on_module => None,
            Key::Arrow(way, _) | Key::Letter(_, Some(way)) if self.selected.is_some() => {
                self.walk(position, way)
            }
            Key::Escape => self.selected.take().map(|_| Reply::taken()),
            Key::Letter('m', _) => Some(Reply::edits([Toggle::Mark(cell?).into()])),
            Key::Delete => {
                let edits = board
                    .ants_on(cell?)
                    .flat_map(|(id, _)| setting(position, id, None));
                Some(Reply::edits(edits))
            }
            _ if is_reading(position) => self.type_in(position, key, cell?),
            Key::Letter(digit @ '1'..='5', _) => {
                let id = digit as u8 - b'1';
                let cursor = board.ant(id)?.cell.index();
                self.selected = Some(id);
                Some(Reply::taken().cursor(Some(cursor)))
            }
            _ => None,
        }
    }

    fn type_in(&self, position: &Position<Ants>, key: Key, cell: Cell) -> Option<Reply<Edit>> {
        let enter = |is_white| {
            let next = Cell::from_index(cell.index() + 1).map(Cell::index);
            Some(Reply::edits([Edit::Enter(cell, is_white)]).cursor(next))
        };
        match key {
            Key::Arrow(facing, Grip::Shift) => Some(place(position, cell, facing)),
            _ if self.tool != Tool::Flip => None,
            Key::Use(Grip::Plain) | Key::Letter('0' | 'k' | 'b', _) => enter(false),
            Key::Letter('1' | 'w', _) => enter(true),
            Key::Backspace => Some(Reply::taken().cursor(cell.index().checked_sub(1))),
            _ => None,
        }
    }
}

/// Turns the ant on a cell, or places the first that is spare.
fn place(position: &Position<Ants>, cell: Cell, facing: Direction) -> Reply<Edit> {
    let board = Board::shown(position);
    let id = board
        .ants_on(cell)
        .next()
        .map_or(board.spare_id(), |(id, _)| id);
    let ant = Some(Ant { cell, facing });
    Reply::edits(if usize::from(id) < MAX_ANTS {
        setting(position, id, ant)
    } else {
        Vec::new()
    })
}
