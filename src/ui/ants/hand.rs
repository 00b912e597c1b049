//! What clicks do in Game of Ants.

use super::Tool;
use crate::play::ants::{AntId, Ants, Board, Button, Controls, Edit, exit_at};
use crate::play::flips::Toggle;
use crate::play::help::Spot;
use crate::play::puzzle::{Mode, Position};
use crate::solver::ants::{Ant, Cell, MAX_ANTS, Walker};
use crate::solver::grid::Direction;
use crate::ui::board::{Grip, Reply, Sequel};
use crate::ui::brush::{Brush, apply_marks};

pub(super) struct Hand {
    pub(super) tool: Tool,
    /// The facing that each ant tool places its ant with.
    pub(super) facings: [Direction; MAX_ANTS],
    /// The ant that the arrows move.
    pub(super) selected: Option<AntId>,
    pub(super) controls: Controls,
    brush: Option<Brush>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tool: Tool::Flip,
            facings: [Direction::North; MAX_ANTS],
            selected: None,
            controls: Controls::default(),
            brush: None,
        }
    }
}

pub(super) fn is_reading(position: &Position<Ants>) -> bool {
    position.stance.mode == Mode::Read
}

/// Puts an ant somewhere: in Read as part of the puzzle, and otherwise as work.
pub(super) fn setting(position: &Position<Ants>, id: AntId, ant: Option<Ant>) -> Vec<Edit> {
    match is_reading(position) {
        true => vec![Edit::Complete, Edit::Place(id, ant)],
        false => vec![Edit::Move(id, ant)],
    }
}

impl Hand {
    pub(super) fn take(
        &mut self,
        position: &Position<Ants>,
        tool: Tool,
        grip: Grip,
    ) -> Option<Reply<Edit>> {
        match tool {
            Tool::Ant(id) => {
                let facing = &mut self.facings[usize::from(id)];
                match (grip, self.tool) {
                    (Grip::Shift, _) | (_, Tool::RotateBack) => *facing = facing.left(),
                    (Grip::Ctrl, _) | (_, Tool::Rotate) => *facing = facing.right(),
                    _ if self.tool == tool => *facing = facing.right(),
                    _ => {}
                }
                self.tool = tool;
            }
            Tool::Walk(way) => return self.walk(position, way),
            Tool::Module(button) => {
                return Some(Reply::edits(
                    self.controls.press(button, &Board::shown(position)),
                ));
            }
            Tool::ApplyMarks => return Some(apply_marks(position.work.cells, position.stance)),
            Tool::Reset => {
                self.selected = None;
                return Some(Reply::taken().then(Sequel::Reset));
            }
            Tool::Submit => return Some(Reply::taken().then(Sequel::Submit)),
            _ => self.tool = tool,
        }
        Some(Reply::taken())
    }

    pub(super) fn press(
        &mut self,
        position: &Position<Ants>,
        spot: Spot,
        grip: Grip,
    ) -> Option<Reply<Edit>> {
        let board = Board::shown(position);
        let (cell, exit) = (Cell::from_index(spot), exit_at(spot));
        self.brush = None;
        if position.stance.on_module {
            let button = cell.map(Button::Cell).or(exit.map(Button::Arrow))?;
            return Some(Reply::edits(self.controls.press(button, &board)));
        }
        if let Some(exit) = exit.filter(|_| self.tool != Tool::Inspect) {
            return Some(Reply::edits([Edit::Exit(
                exit,
                !board.exits.contains(&exit),
            )]));
        }
        let cell = cell?;
        let tool = match grip {
            Grip::Plain => self.tool,
            Grip::Ctrl => Tool::Rotate,
            Grip::Shift => Tool::RotateBack,
            Grip::Right if is_reading(position) => Tool::Mark,
            Grip::Right => Tool::Select,
        };
        let mut ids = board.ants_on(cell).map(|(id, _)| id);
        let change_all = |change: fn(Ant) -> Option<Ant>| {
            let edits = board
                .ants_on(cell)
                .flat_map(|(id, ant)| setting(position, id, change(ant)));
            Some(Reply::edits(edits))
        };
        match tool {
            Tool::Flip => {
                self.selected = ids.next().filter(|_| !is_reading(position));
                self.brush = Some(Brush::flipping(cell, board.grid));
            }
            Tool::Mark => self.brush = Some(Brush::marking(cell, position.work.cells.marks)),
            Tool::Select => {
                // Selecting a shared cell again goes on to its next ant.
                let next = ids
                    .clone()
                    .skip_while(|&id| Some(id) != self.selected)
                    .nth(1);
                self.selected = next.or(ids.next());
            }
            Tool::Ant(id) => {
                let ant = Ant {
                    cell,
                    facing: self.facings[usize::from(id)],
                };
                return Some(Reply::edits(setting(position, id, Some(ant))));
            }
            Tool::Rotate => {
                return change_all(|ant| {
                    Some(Ant {
                        facing: ant.facing.right(),
                        ..ant
                    })
                });
            }
            Tool::RotateBack => {
                return change_all(|ant| {
                    Some(Ant {
                        facing: ant.facing.left(),
                        ..ant
                    })
                });
            }
            Tool::Remove => return change_all(|_| None),
            _ => {}
        }
        self.drag(position, spot).or(Some(Reply::taken()))
    }

    pub(super) fn drag(&mut self, position: &Position<Ants>, spot: Spot) -> Option<Reply<Edit>> {
        let (cell, grid) = (Cell::from_index(spot)?, Board::shown(position).grid);
        Some(
            match self.brush?.stroke(cell, grid, position.work.cells.marks)? {
                Toggle::Flip(_) if is_reading(position) => {
                    Reply::edits([Edit::Complete, Edit::Enter(cell, !grid.contains(cell))])
                }
                toggle => Reply::edits([toggle.into()]),
            },
        )
    }

    /// Faces the selected ant one way and moves it a cell.
    pub(super) fn walk(
        &mut self,
        position: &Position<Ants>,
        facing: Direction,
    ) -> Option<Reply<Edit>> {
        let id = self.selected?;
        let walker = Walker::from(Ant {
            facing,
            ..Board::shown(position).ant(id)?
        })
        .stepped();
        self.selected = walker.cell().and(Some(id));
        Some(Reply::edits(Edit::walk(id, walker)).cursor(walker.cell().map(Cell::index)))
    }
}
