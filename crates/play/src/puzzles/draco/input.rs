//! The selected tool of Draco Plate, and what clicks and keys do with it.

use super::board::{Draco, Edit, Pick};
use super::keyboard::Keyboard;
use super::scene::Scene;
use super::tools::{Aid, Tool};
use super::{lessons, picture, solving, tools};
use crate::puzzle::Position;
use crate::puzzle::board::{
    Drawing, Guide, Input, Interface, Key, Modifier, Reply, Request, Showing, ToolButton, Viewing,
};
use crate::puzzle::flips::Toggle;
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::scratch::{Brush, Scratch, Stroke};
use solver::puzzles::draco::{Cell, Color, bits};
use solver::text::grid::{Face, shades};

#[derive(Default)]
pub(super) struct DracoInput {
    /// The tool that the player took, if any.
    tool: Option<Tool>,
    pub(super) aids: Vec<Aid>,
    brush: Option<Brush>,
    pub(super) keyboard: Keyboard,
}

/// The grid for the brush. In Read it is the bits of the numbers, so that one under a void or a
/// colour can be corrected.
fn scratch(position: &Position<Draco>) -> Scratch {
    let mut scratch = position.cells().scratch(position.plate().white);
    if position.is_reading() {
        scratch.grid = shades(bits(position.setup.rows()));
    }
    scratch
}

impl Interface for DracoInput {
    type Puzzle = Draco;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        let aids: &[Aid] = if viewing.showing == Showing::Work {
            &self.aids
        } else {
            &[]
        };
        picture::board(scene, viewing, aids)
    }

    fn tools(&self, position: &Position<Draco>) -> Vec<Vec<(Tool, ToolButton)>> {
        tools::groups(self, position)
    }

    fn serves(tool: Tool, lesson: &Lesson, _: &Position<Draco>) -> bool {
        lessons::serves(tool, lesson)
    }

    fn guide(&self, position: &Position<Draco>) -> Guide {
        tools::guide(self, position).into()
    }

    fn react(
        &mut self,
        position: &Position<Draco>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        if !matches!(input, Input::Key(_)) {
            self.keyboard.end_run();
        }
        match input {
            Input::Tool(tool, _) => Some(self.take(position, tool)),
            Input::Press(spot, modifier) => self.press(position, spot, modifier),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Some(Tool::Inspect)
    }

    fn interrupt(&mut self) {
        self.keyboard.end_run();
    }
}

impl DracoInput {
    pub(super) fn held(&self, position: &Position<Draco>) -> Tool {
        let usual = if tools::only_places(position) {
            Tool::Place(Color::Cyan)
        } else {
            Tool::Flip
        };
        self.tool.unwrap_or(usual)
    }

    pub(super) fn take(&mut self, position: &Position<Draco>, tool: Tool) -> Reply<Edit> {
        match tool {
            Tool::Aid(aid) if self.aids.contains(&aid) => self.aids.retain(|&other| other != aid),
            Tool::Aid(aid) => {
                self.aids.push(aid);
                return Reply::request(Request::CountHelp);
            }
            Tool::ApplyMarks => return position.cells().apply_marks(position.options.mode),
            Tool::Reset => return Reply::request(Request::Reset),
            Tool::Area { is_filled } => {
                return match solving::press(position, is_filled) {
                    Some(edit) => Reply::edits(position.working(edit)),
                    None => Reply::request(Request::Strike),
                };
            }
            Tool::Draco => return Reply::edits([Edit::Pressed(0)]),
            Tool::Flip
            | Tool::Mark
            | Tool::Void
            | Tool::Inspect
            | Tool::Place(_)
            | Tool::Line { .. } => {
                self.tool = Some(tool);
                self.keyboard = Keyboard::default();
            }
        }
        Reply::taken()
    }

    pub(super) fn press(
        &mut self,
        position: &Position<Draco>,
        spot: Spot,
        modifier: Modifier,
    ) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(spot)?;
        let tool = if modifier == Modifier::RightButton && !tools::only_places(position) {
            Tool::Mark
        } else {
            self.held(position)
        };
        self.brush = match tool {
            Tool::Flip => Some(Brush::flipping(spot, &scratch(position))),
            Tool::Mark => Some(Brush::marking(spot, &scratch(position))),
            _ => None,
        };
        match tool {
            Tool::Place(color) => Some(Reply::edits([Edit::Place(color as usize, Some(cell))])),
            Tool::Void if !position.setup.colored.contains(&Some(cell)) => {
                let is_void = position.plate().voids.0.contains(cell);
                Some(Reply::edits(position.working(Edit::Void(cell, !is_void))))
            }
            Tool::Line { is_column } => Some(Reply::edits(
                position.working(Edit::Line(Pick { is_column, cell })),
            )),
            _ => self.drag(position, spot),
        }
    }

    pub(super) fn drag(&self, position: &Position<Draco>, spot: Spot) -> Option<Reply<Edit>> {
        let cell = Cell::from_index(spot)?;
        let edits = match self.brush?.stroke(spot, &scratch(position))? {
            Stroke::Paint(_, face) if position.is_reading() => {
                vec![position.setup.entering(cell, face == Face::WHITE)]
            }
            _ if position.plate().fixed.contains(cell) => return None,
            stroke => position.working(Toggle::from(stroke).into()),
        };
        Some(Reply::edits(edits))
    }

    pub(super) fn key(
        &mut self,
        position: &Position<Draco>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let on_module = position.options.on_module;
        match key {
            Key::Character('x', _) if !tools::only_places(position) => {
                self.press(position, cursor, Modifier::RightButton)
            }
            Key::Character(digit @ ('0' | '1'), _) if on_module => {
                let is_filled = digit == '1';
                Some(self.take(position, Tool::Area { is_filled }))
            }
            Key::Character('d', _) if on_module => Some(self.take(position, Tool::Draco)),
            _ if position.is_reading() => {
                let cell = Cell::from_index(cursor)?;
                if let Some(reply) = self.keyboard.type_readout(position.setup, key) {
                    return Some(reply);
                }
                let is_flipping = self.held(position) == Tool::Flip;
                self.keyboard
                    .type_cell(position.setup, key, cell, is_flipping)
            }
            Key::Character(bit @ ('0' | '1'), _) => {
                self.brush = Some(Brush::Paint(Face::shade(bit == '1')));
                let reply = self.drag(position, cursor).unwrap_or_else(Reply::taken);
                Some(reply.cursor(Cell::from_index(cursor + 1).map(Cell::index)))
            }
            _ => None,
        }
    }
}
