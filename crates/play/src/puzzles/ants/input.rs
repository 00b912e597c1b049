//! The selected tool of Game of Ants, and what clicks do with it.

use super::ant_tools::AntTools;
use super::board::{AntId, Ants, Board, Edit, Setup};
use super::controls::{Button, Controls};
use super::scene::{Scene, exit_at};
use super::tools::Tool;
use super::{lessons, picture, tools};
use crate::puzzle::Position;
use crate::puzzle::board::{
    Drawing, Input, Interface, Modifier, Reply, Request, Showing, ToolButton, Typist, Viewing,
};
use crate::puzzle::flips::spots;
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::scratch::{Brush, Scratch, Stroke};
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cell, Walker};
use solver::text::grid::{Face, shades};

#[derive(Default)]
pub(super) struct AntsInput {
    pub(super) tool: Tool,
    pub(super) ant_tools: AntTools,
    /// The ant that the arrows move.
    pub(super) selected: Option<AntId>,
    pub(super) controls: Controls,
    pub(super) typist: Typist<Setup>,
    brush: Option<Brush>,
}

/// Puts an ant somewhere: in Read as part of the puzzle, and otherwise as work.
pub(super) fn placing(position: &Position<Ants>, id: AntId, ant: Option<Ant>) -> Vec<Edit> {
    if position.is_reading() {
        vec![Edit::Complete, Edit::Place(id, ant)]
    } else {
        vec![Edit::Move(id, ant)]
    }
}

pub(super) fn removing_ants(position: &Position<Ants>, cell: Cell) -> Reply<Edit> {
    let board = Board::shown(position);
    Reply::edits(
        board
            .ants_on(cell)
            .flat_map(|(id, _)| placing(position, id, None)),
    )
}

fn scratch(position: &Position<Ants>) -> Scratch {
    Scratch {
        grid: shades(Board::shown(position).grid),
        marks: spots(position.work.cells.marks).collect(),
    }
}

impl Interface for AntsInput {
    type Puzzle = Ants;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        let selected = self.selected.filter(|_| viewing.showing == Showing::Work);
        picture::board(scene, viewing, selected)
    }

    fn tools(&self, position: &Position<Ants>) -> Vec<Vec<(Tool, ToolButton)>> {
        tools::groups(self, position)
    }

    fn serves(tool: Tool, lesson: &Lesson, _: &Position<Ants>) -> bool {
        lessons::serves(tool, lesson)
    }

    fn guide(&self, position: &Position<Ants>) -> String {
        tools::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<Ants>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        match input {
            Input::Tool(tool, modifier) => self.take(position, tool, modifier),
            Input::Press(spot, modifier) => self.press(position, spot, modifier),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }

    fn interrupt(&mut self) {
        self.typist.stop();
    }

    fn put_tools_down(&mut self) {
        self.reset();
    }
}

impl AntsInput {
    /// Goes back to the usual tool. The ant tools keep their facings.
    pub(super) fn reset(&mut self) {
        *self = Self {
            ant_tools: self.ant_tools,
            ..Self::default()
        };
    }

    pub(super) fn take(
        &mut self,
        position: &Position<Ants>,
        tool: Tool,
        modifier: Modifier,
    ) -> Option<Reply<Edit>> {
        self.typist = Typist::default();
        let board = Board::shown(position);
        match tool {
            Tool::Walk(way) => return self.walk(position, way),
            Tool::Module(button) => return Some(Reply::edits(self.controls.press(button, &board))),
            Tool::ApplyMarks => {
                return Some(position.work.cells.apply_marks(position.options.mode));
            }
            Tool::Reset => {
                self.selected = None;
                return Some(Reply::request(Request::Reset));
            }
            Tool::Submit => return Some(Reply::request(Request::Submit)),
            Tool::Ant(id) => self.ant_tools.press(id, modifier, self.tool, &board),
            _ => self.ant_tools.other_tool_selected(),
        }
        self.tool = tool;
        Some(Reply::taken())
    }

    pub(super) fn press(
        &mut self,
        position: &Position<Ants>,
        spot: Spot,
        modifier: Modifier,
    ) -> Option<Reply<Edit>> {
        self.typist.stop();
        self.brush = None;
        let board = Board::shown(position);
        if position.options.on_module {
            return Some(Reply::edits(self.controls.press(Button::at(spot)?, &board)));
        }
        if self.tool != Tool::Inspect
            && let Some(exit) = exit_at(spot)
        {
            let is_marked = board.exits.contains(&exit);
            return Some(Reply::edits([Edit::Exit(exit, !is_marked)]));
        }
        let cell = Cell::from_index(spot)?;
        let tool = match modifier {
            Modifier::Plain => self.tool,
            Modifier::Ctrl => Tool::Rotate,
            Modifier::Shift => Tool::RotateBack,
            Modifier::RightButton if position.is_reading() => Tool::Mark,
            Modifier::RightButton => Tool::Select,
        };
        let mut ids = board.ants_on(cell).map(|(id, _)| id);
        match tool {
            Tool::Flip => {
                self.selected = ids.next().filter(|_| !position.is_reading());
                self.brush = Some(Brush::flipping(spot, &scratch(position)));
            }
            Tool::Mark => self.brush = Some(Brush::marking(spot, &scratch(position))),
            Tool::Select => {
                // Selecting a shared cell again goes on to its next ant.
                let next = ids
                    .clone()
                    .skip_while(|&id| Some(id) != self.selected)
                    .nth(1);
                self.selected = next.or(ids.next());
            }
            Tool::Ant(id) => {
                let facing = self.ant_tools.facing(id, &board);
                let ant = Ant { cell, facing };
                return Some(Reply::edits(placing(position, id, Some(ant))));
            }
            Tool::Rotate => return Some(self.turn_ants(position, cell, Direction::right)),
            Tool::RotateBack => return Some(self.turn_ants(position, cell, Direction::left)),
            Tool::Remove => return Some(removing_ants(position, cell)),
            _ => {}
        }
        self.drag(position, spot).or(Some(Reply::taken()))
    }

    pub(super) fn drag(&self, position: &Position<Ants>, spot: Spot) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(spot)?;
        Some(match self.brush?.stroke(spot, &scratch(position))? {
            Stroke::Paint(_, face) if position.is_reading() => {
                Reply::edits([Edit::Complete, Edit::Enter(cell, face == Face::WHITE)])
            }
            stroke => Reply::edits([stroke.into()]),
        })
    }

    fn turn_ants(
        &mut self,
        position: &Position<Ants>,
        cell: Cell,
        turn: fn(Direction) -> Direction,
    ) -> Reply<Edit> {
        let mut edits = Vec::new();
        for (id, ant) in Board::shown(position).ants_on(cell) {
            self.ant_tools.follow(id);
            let facing = turn(ant.facing);
            edits.extend(placing(position, id, Some(Ant { cell, facing })));
        }
        Reply::edits(edits)
    }

    /// Faces the selected ant one way and moves it a cell.
    pub(super) fn walk(
        &mut self,
        position: &Position<Ants>,
        facing: Direction,
    ) -> Option<Reply<Edit>> {
        let id = self.selected?;
        let cell = Board::shown(position).ant(id)?.cell;
        let walker = Walker::from(Ant { cell, facing }).stepped();
        self.ant_tools.follow(id);
        self.selected = walker.cell().and(Some(id));
        Some(Reply::edits(Edit::walk(id, walker)).cursor(walker.cell().map(Cell::index)))
    }
}
