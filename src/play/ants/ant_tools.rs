//! Which way each of the five ant tools faces.

use super::tools::Tool;
use super::{AntId, Board};
use crate::play::board::Modifier;
use crate::solver::ants::MAX_ANTS;
use crate::solver::grid::Direction;

#[derive(Clone, Copy)]
pub(super) struct AntTools {
    /// None for a tool that faces as its ant does, because the ant was turned on the board.
    facings: [Option<Direction>; MAX_ANTS],
    /// The way that pressing the selected ant tool again turns it.
    turn: fn(Direction) -> Direction,
    /// Set by a turn on the board. The next press of an ant tool is then to move an ant.
    picks_up: bool,
}

impl Default for AntTools {
    fn default() -> Self {
        Self {
            facings: [Some(Direction::North); MAX_ANTS],
            turn: Direction::right,
            picks_up: false,
        }
    }
}

impl AntTools {
    pub(super) fn facing(&self, id: AntId, board: &Board) -> Direction {
        let on_board = board.ant(id).map(|ant| ant.facing);
        self.facings[usize::from(id)]
            .or(on_board)
            .unwrap_or(Direction::North)
    }

    /// An ant has been given a facing on the board, which its tool must not undo.
    pub(super) fn follow(&mut self, id: AntId) {
        if let Some(facing) = self.facings.get_mut(usize::from(id)) {
            *facing = None;
            self.picks_up = true;
        }
    }

    /// A press on an ant's tool, while `held` is selected.
    pub(super) fn press(&mut self, id: AntId, modifier: Modifier, held: Tool, board: &Board) {
        let is_held = held == Tool::Ant(id);
        let picks_up = std::mem::take(&mut self.picks_up);
        if held == Tool::RotateBack && !picks_up {
            self.turn = Direction::left;
        } else if !is_held {
            self.turn = Direction::right;
        }
        let turn = match modifier {
            Modifier::Shift => Direction::left,
            Modifier::Ctrl => Direction::right,
            _ if picks_up => return,
            _ if is_held || matches!(held, Tool::Rotate | Tool::RotateBack) => self.turn,
            _ => return,
        };
        self.facings[usize::from(id)] = Some(turn(self.facing(id, board)));
    }

    pub(super) fn another_is_taken(&mut self) {
        self.picks_up = false;
    }
}
