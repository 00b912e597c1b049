//! Which way each of the five ant tools faces.

use super::board::{AntId, Board};
use super::tools::Tool;
use crate::puzzle::board::Modifier;
use solver::grid::Direction;
use solver::puzzles::ants::MAX_ANTS;

#[derive(Clone, Copy)]
pub(super) struct AntTools {
    /// Each tool's facing. None where it faces as its ant does, or north while there is no such ant.
    facings: [Option<Direction>; MAX_ANTS],
    /// The way that pressing the selected ant tool again turns it.
    turn: fn(Direction) -> Direction,
    /// Whether an ant has just been turned on the board. The next press of an ant tool then only
    /// selects the tool, since the player wants to move that ant and not to turn it again.
    was_turned_on_board: bool,
}

impl Default for AntTools {
    fn default() -> Self {
        Self {
            facings: [None; MAX_ANTS],
            turn: Direction::right,
            was_turned_on_board: false,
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

    /// Makes an ant's tool face as the ant does, so that moving it keeps a turn made on the board.
    pub(super) fn follow(&mut self, id: AntId) {
        if let Some(facing) = self.facings.get_mut(usize::from(id)) {
            *facing = None;
            self.was_turned_on_board = true;
        }
    }

    /// The tool has placed its ant, and faces as that does from now on.
    pub(super) fn placed(&mut self, id: AntId) {
        self.facings[usize::from(id)] = None;
    }

    /// A press on an ant's tool, while `held` is selected.
    pub(super) fn press(&mut self, id: AntId, modifier: Modifier, held: Tool, board: &Board) {
        let is_held = held == Tool::Ant(id);
        let was_turned_on_board = std::mem::take(&mut self.was_turned_on_board);
        if held == Tool::RotateBack && !was_turned_on_board {
            self.turn = Direction::left;
        } else if !is_held {
            self.turn = Direction::right;
        }
        let turn = match modifier {
            Modifier::Shift => Direction::left,
            Modifier::Ctrl => Direction::right,
            _ if was_turned_on_board => return,
            _ if is_held || matches!(held, Tool::Rotate | Tool::RotateBack) => self.turn,
            _ => return,
        };
        self.facings[usize::from(id)] = Some(turn(self.facing(id, board)));
    }

    pub(super) fn other_tool_selected(&mut self) {
        self.was_turned_on_board = false;
    }
}
