//! The selected tool of Game of Ants, and what clicks do with it.

use super::ant_tools::AntTools;
use super::board::{AntId, Ants, Board, Edit, Setup};
use super::controls::{Button, Controls};
use super::scene::{Scene, exit_at, way_to};
use super::tools::Tool;
use super::{lessons, picture, tools};
use crate::puzzle::Position;
use crate::puzzle::board::{
    Drawing, Guide, Input, Interface, Modifier, Reply, Request, Showing, ToolButton, Typist,
    Viewing,
};
use crate::puzzle::flips::{Toggle, spots};
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::scratch::{Brush, Scratch, Stroke};
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cell, MAX_ANTS, Walker};
use solver::text::grid::{Face, shades};

#[derive(Default)]
pub(super) struct AntsInput {
    pub(super) tool: Tool,
    pub(super) ant_tools: AntTools,
    /// The ant that the arrows move.
    pub(super) selected: Option<AntId>,
    pub(super) controls: Controls,
    pub(super) typist: Typist<Setup>,
    drag: Option<Drag>,
    /// Each ant that Walk has moved, as it stood before, so that Undo gives it its turn back.
    walked: Vec<(AntId, Ant)>,
}

/// What a drag does, as the press that began it decides.
#[derive(Clone, Copy)]
enum Drag {
    Brush(Brush),
    /// Faces an ant towards the pointer.
    Aim(AntId),
    /// Moves the selected ant one step.
    Step,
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

    const HAS_MODIFIERS: bool = true;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        let ants = scene
            .walkers
            .iter()
            .filter_map(|&(id, walker)| Some((id, walker.ant()?)));
        let selected = self.selected_among(&ants.collect::<Vec<_>>());
        let selected = selected.filter(|_| viewing.showing == Showing::Work);
        picture::board(scene, viewing, selected)
    }

    fn tools(&self, position: &Position<Ants>) -> Vec<Vec<(Tool, ToolButton)>> {
        tools::groups(self, position)
    }

    fn serves(tool: Tool, lesson: &Lesson, _: &Position<Ants>) -> bool {
        lessons::serves(tool, lesson)
    }

    fn guide(&self, position: &Position<Ants>) -> Guide {
        tools::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<Ants>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let ants = Board::shown(position).ants;
        self.selected = self.selected_among(&ants);
        self.walked.truncate(self.still_walked(&ants));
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
    /// The selected ant, or else the first whose walk has been undone since.
    pub(super) fn selected_among(&self, ants: &[(AntId, Ant)]) -> Option<AntId> {
        let undone = self.walked.get(self.still_walked(ants));
        undone.map(|&(id, _)| id).or(self.selected)
    }

    fn still_walked(&self, ants: &[(AntId, Ant)]) -> usize {
        let last = self
            .walked
            .iter()
            .rposition(|before| !ants.contains(before));
        last.map_or(0, |place| place + 1)
    }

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
            Tool::Arrow(way) => return self.walk(position, way, self.tool == Tool::Walk),
            Tool::Module(button) => {
                let mut edits = self.controls.press(button, &board);
                if button == Button::Clear {
                    let marks = position.work.cells.marks.iter();
                    edits.extend(marks.map(|cell| Edit::Cell(Toggle::Mark(cell))));
                }
                return Some(Reply::edits(edits));
            }
            Tool::ApplyMarks => {
                // The ants walk next, except in the lesson that is only about Life.
                if self.tool == Tool::Mark && position.options.lesson.is_none() {
                    self.tool = Tool::Flip;
                }
                return Some(position.work.cells.apply_marks(position.options.mode));
            }
            Tool::Reset => {
                self.selected = None;
                self.walked.clear();
                return Some(Reply::request(Request::Reset));
            }
            Tool::Submit => return Some(Reply::request(Request::Submit)),
            Tool::Ant(id) => self.ant_tools.press(id, modifier, self.tool, &board),
            _ => self.ant_tools.other_tool_selected(),
        }
        if tool == Tool::Walk {
            self.selected = board.next_ant(None);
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
        self.drag = None;
        let board = Board::shown(position);
        if position.options.on_module {
            return Some(Reply::edits(self.controls.press(Button::at(spot)?, &board)));
        }
        let selected = self.selected.and_then(|id| board.ant(id));
        if (self.tool, modifier) == (Tool::Walk, Modifier::Plain)
            && let Some((way, 1)) = selected.and_then(|ant| way_to(ant.cell, spot))
        {
            return self.walk(position, way, true);
        }
        if self.tool != Tool::Inspect
            && let Some(exit) = exit_at(spot)
        {
            let is_marked = board.exits.contains(&exit);
            return Some(Reply::edits([Edit::Exit(exit, !is_marked)]));
        }
        let cell = Cell::from_index(spot)?;
        let tool = match modifier {
            Modifier::Plain | Modifier::Highlight(_) => self.tool,
            Modifier::Ctrl => Tool::Rotate,
            Modifier::Shift => Tool::RotateBack,
            Modifier::RightButton if position.is_reading() || self.tool == Tool::Walk => Tool::Mark,
            Modifier::RightButton => Tool::Select,
        };
        let mut ids = board.ants_on(cell).map(|(id, _)| id);
        match tool {
            Tool::Flip => {
                self.selected = ids.next().filter(|_| !position.is_reading());
                if self.selected.is_some() {
                    self.drag = Some(Drag::Step);
                    return Some(Reply::edits([Toggle::Flip(cell).into()]));
                }
                self.drag = Some(Drag::Brush(Brush::flipping(spot, &scratch(position))));
            }
            Tool::Mark => self.drag = Some(Drag::Brush(Brush::marking(spot, &scratch(position)))),
            Tool::Select | Tool::Walk => {
                // Selecting a shared cell again goes on to its next ant.
                let next = ids
                    .clone()
                    .skip_while(|&id| Some(id) != self.selected)
                    .nth(1);
                self.selected = next.or(ids.next());
                self.drag = (tool == Tool::Select).then_some(Drag::Step);
            }
            Tool::Add => {
                return Some(self.place(position, ids.next().unwrap_or(board.spare_id()), cell));
            }
            Tool::Ant(id) => return Some(self.place(position, id, cell)),
            Tool::Rotate => return Some(self.turn_ants(position, cell, Direction::right)),
            Tool::RotateBack => return Some(self.turn_ants(position, cell, Direction::left)),
            Tool::Remove => return Some(removing_ants(position, cell)),
            _ => {}
        }
        self.drag(position, spot).or(Some(Reply::taken()))
    }

    fn drag(&mut self, position: &Position<Ants>, spot: Spot) -> Option<Reply<Edit>> {
        let board = Board::shown(position);
        match self.drag? {
            Drag::Brush(brush) => Some(match brush.stroke(spot, &scratch(position))? {
                Stroke::Paint(_, face) if position.is_reading() => {
                    let cell = Cell::from_index(spot)?;
                    Reply::edits([Edit::Complete, Edit::Enter(cell, face == Face::WHITE)])
                }
                stroke => Reply::edits([stroke.into()]),
            }),
            Drag::Aim(id) => {
                let cell = board.ant(id)?.cell;
                let (facing, _) = way_to(cell, spot)?;
                Some(Reply::edits(placing(
                    position,
                    id,
                    Some(Ant { cell, facing }),
                )))
            }
            Drag::Step => {
                let (way, _) = way_to(board.ant(self.selected?)?.cell, spot)?;
                self.drag = None;
                self.walk(position, way, false)
            }
        }
    }

    /// Puts an ant on a cell, or turns it if it is there already. There is no sixth.
    fn place(&mut self, position: &Position<Ants>, id: AntId, cell: Cell) -> Reply<Edit> {
        if usize::from(id) >= MAX_ANTS {
            return Reply::taken();
        }
        let board = Board::shown(position);
        let mut ant = Ant {
            cell,
            facing: self.ant_tools.facing(id, &board),
        };
        if board.ant(id) == Some(ant) {
            ant.facing = ant.facing.right();
        }
        self.ant_tools.placed(id);
        self.drag = Some(Drag::Aim(id));
        Reply::edits(placing(position, id, Some(ant)))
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

    /// Faces the selected ant one way and moves it a cell. A whole move flips the cell that it
    /// leaves too, and passes the turn to the next ant.
    pub(super) fn walk(
        &mut self,
        position: &Position<Ants>,
        facing: Direction,
        is_whole_move: bool,
    ) -> Option<Reply<Edit>> {
        let id = self.selected?;
        let board = Board::shown(position);
        let cell = board.ant(id)?.cell;
        let walker = Walker::from(Ant { cell, facing }).stepped();
        let mut edits = Edit::walk(id, walker);
        let mut cursor = walker.cell();
        self.ant_tools.follow(id);
        self.selected = walker.cell().and(Some(id));
        if is_whole_move {
            self.walked.extend(board.ant(id).map(|ant| (id, ant)));
            edits.push(Toggle::Flip(cell).into());
            if let Some(next) = board.next_ant(Some(id)).filter(|&next| next != id) {
                self.selected = Some(next);
                cursor = board.ant(next).map(|ant| ant.cell);
            }
        }
        Some(Reply::edits(edits).cursor(cursor.map(Cell::index)))
    }
}
