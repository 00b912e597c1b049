//! What keys do on the board of Game of Ants.

use super::board::{AntId, Ants, Board, Edit};
use super::input::{AntsInput, placing, removing_ants};
use super::readout;
use super::tools::Tool;
use crate::puzzle::Position;
use crate::puzzle::board::{Key, Modifier, Reply};
use crate::puzzle::flips::Toggle;
use crate::puzzle::help::Spot;
use crate::puzzle::keys::KeyList;
use solver::puzzles::ants::{Ant, Cell, MAX_ANTS};

pub(super) const KEYS: KeyList = &[
    ("0, K", "In Read: a black cell, then move on"),
    ("1, W", "In Read: a white cell, then move on"),
    (
        "Space, Enter",
        "In Read: a black cell, or just a space once you've typed a letter",
    ),
    ("B2E", "In Read: an ant on B2 that faces east"),
    ("Backspace", "In Read: take back the last key or cell"),
    ("Shift+arrow", "In Read: an ant that faces that way"),
    ("Delete", "Remove the ants on a cell"),
    ("M", "Mark a cell as changing"),
    ("1 to 5", "In Solve: select that ant without flipping"),
    ("Arrows, WASD", "Move the selected ant, until Escape"),
    (
        "Shift+arrow",
        "With Walk: push the ant, which flips nothing",
    ),
    ("Right-click", "In Read, and with Walk: mark a cell"),
    (
        "Drag an ant",
        "In Solve: flip and step, or with the right button push",
    ),
    ("Ctrl+click, Shift+click", "Turn an ant or an ant tool"),
];

/// What a cell or an ant can start with.
const FIRST_CHARACTERS: &str = "01wkabcde";

impl AntsInput {
    pub(super) fn key(
        &mut self,
        position: &Position<Ants>,
        key: Key,
        spot: Spot,
    ) -> Option<Reply<Edit>> {
        if position.options.on_module {
            return None;
        }
        let cell = Cell::from_index(spot);
        match key {
            Key::Arrow(way, _) | Key::Character(_, Some(way)) if self.selected.is_some() => {
                let is_push = key == Key::Arrow(way, Modifier::Shift);
                self.walk(position, way, self.tool == Tool::Walk && !is_push)
            }
            Key::Escape if self.selected.is_some() => {
                self.selected = None;
                Some(Reply::taken())
            }
            Key::Character('m', _) => {
                self.typist.stop();
                Some(Reply::edits([Toggle::Mark(cell?).into()]))
            }
            Key::Delete => {
                self.typist.stop();
                Some(removing_ants(position, cell?))
            }
            _ if position.is_reading() => self.type_in(position, key, cell?),
            Key::Character(digit @ '1'..='5', _) => {
                let id = digit as AntId - b'1';
                let cursor = Board::shown(position).ant(id)?.cell.index();
                self.selected = Some(id);
                Some(Reply::taken().cursor(Some(cursor)))
            }
            _ => None,
        }
    }

    fn type_in(&mut self, position: &Position<Ants>, key: Key, cell: Cell) -> Option<Reply<Edit>> {
        let starts_typing = match key {
            Key::Character(character, _) => FIRST_CHARACTERS.contains(character),
            Key::Use(Modifier::Plain) => self.tool == Tool::Flip,
            _ => false,
        };
        if starts_typing {
            self.typist.start(position.setup, cell.index());
        }
        if let Some(reply) = self.typist.take(key, '0', &readout::overtype) {
            return Some(reply);
        }
        match key {
            Key::Arrow(facing, Modifier::Shift) => Some(self.face(position, Ant { cell, facing })),
            Key::Backspace => Some(Reply::taken().cursor(cell.index().checked_sub(1))),
            _ => None,
        }
    }

    /// Turns the ant that is on the cell already, or places the first that is spare.
    fn face(&mut self, position: &Position<Ants>, ant: Ant) -> Reply<Edit> {
        let board = Board::shown(position);
        let id = board
            .ants_on(ant.cell)
            .next()
            .map_or(board.spare_id(), |(id, _)| id);
        if usize::from(id) >= MAX_ANTS {
            return Reply::taken();
        }
        self.ant_tools.follow(id);
        Reply::edits(placing(position, id, Some(ant)))
    }
}
