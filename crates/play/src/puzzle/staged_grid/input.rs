//! What clicks do on a staged grid.

use super::module::GridModule;
use super::position::StagedGrid;
use super::scene::Scene;
use super::tools::{self, Tool};
use super::work::Edit;
use super::{lessons, picture};
use crate::puzzle::Position;
use crate::puzzle::board::{
    Drawing, Guide, Input, Interface, Modifier, Reply, Request, ToolButton, Typist, Viewing,
};
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::scratch::{Brush, Stroke};
use solver::text::grid::{Face, Paint, Setup};

#[derive(Default)]
pub(super) struct GridInput {
    /// The tool that the player took, if any.
    tool: Option<Tool>,
    brush: Option<Brush>,
    pub(super) typist: Typist<Setup>,
}

impl Interface for GridInput {
    type Puzzle = StagedGrid;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        picture::board(scene, viewing)
    }

    fn tools(&self, position: &Position<StagedGrid>) -> Vec<Vec<(Tool, ToolButton)>> {
        tools::groups(self.held(position), position)
    }

    fn serves(tool: Tool, lesson: &Lesson, position: &Position<StagedGrid>) -> bool {
        lessons::serves(tool, lesson, position)
    }

    fn guide(&self, position: &Position<StagedGrid>) -> Guide {
        tools::guide(self.held(position), position)
    }

    fn react(
        &mut self,
        position: &Position<StagedGrid>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        if !matches!(input, Input::Key(_)) {
            self.typist.stop();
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
        self.typist.stop();
    }
}

impl GridInput {
    fn held(&self, position: &Position<StagedGrid>) -> Tool {
        self.tool.unwrap_or_else(|| tools::usual(position))
    }

    fn take(&mut self, position: &Position<StagedGrid>, tool: Tool) -> Reply<Edit> {
        let module = position.module();
        let edits = |strokes: Vec<Stroke>| {
            Reply::edits(strokes.into_iter().map(|stroke| position.edit(stroke)))
        };
        match tool {
            Tool::Number(number) => Reply::edits([Edit::Number(number)]),
            Tool::ApplyMarks => edits(position.scratch().applying_marks()),
            Tool::Clear => {
                let empty = |cell| Stroke::Paint(cell, module.format.empty());
                let marks = position.scratch().marks.into_iter().map(Stroke::Mark);
                edits(module.free_cells().map(empty).chain(marks).collect())
            }
            Tool::Reset => Reply::request(Request::Reset),
            Tool::Submit => Reply::request(Request::Submit),
            _ => {
                self.tool = Some(tool);
                Reply::taken()
            }
        }
    }

    pub(super) fn press(
        &mut self,
        position: &Position<StagedGrid>,
        spot: Spot,
        modifier: Modifier,
    ) -> Option<Reply<Edit>> {
        let module = position.module();
        let scene = Scene::of(position);
        let has_tools = !position.is_reading() && !position.options.on_module;
        let tool = match modifier {
            Modifier::RightButton if has_tools && module.has_marks => Tool::Mark,
            Modifier::RightButton if has_tools => Tool::Paint(module.format.palette[0]),
            _ => self.held(position),
        };
        self.brush = None;
        if let Some(entry) = module
            .entry_at(spot)
            .filter(|_| has_tools && tool != Tool::Inspect)
        {
            let next = module.table.as_ref()?.after(position.work.noted(entry));
            return Some(Reply::edits([Edit::Note(entry, next)]));
        }
        let face = match *scene.grid.get(spot)? {
            Face::UNKNOWN => module.format.empty(),
            face => face,
        };
        self.brush = match tool {
            Tool::Flip => Some(Brush::Paint(face.flipped())),
            Tool::Paint(paint) => Some(Brush::Paint(Face::steady(paint))),
            Tool::Mark => Some(Brush::marking(spot, &position.scratch())),
            Tool::Light(paint) => return painting(position, spot, lit(module, face, paint)),
            Tool::NextPaint => {
                let next = module.next_paint?(face.0, &scene.table);
                return painting(position, spot, Face::steady(next));
            }
            _ => None,
        };
        self.drag(position, spot)
    }

    fn drag(&self, position: &Position<StagedGrid>, spot: Spot) -> Option<Reply<Edit>> {
        match self.brush? {
            Brush::Paint(face) => painting(position, spot, face),
            marking => Some(Reply::edits([
                position.edit(marking.stroke(spot, &position.scratch())?)
            ])),
        }
    }
}

/// Paints a cell. In Read that gives a cell of the puzzle, and takes those not yet given as empty.
pub(super) fn painting(
    position: &Position<StagedGrid>,
    cell: Spot,
    face: Face,
) -> Option<Reply<Edit>> {
    let module = position.module();
    if position.is_reading() {
        let size = module.format.read_layout().area();
        let rest = (position.setup.cells.len()..size)
            .map(|other| Edit::Give(other, module.format.empty()));
        return (cell < size).then(|| Reply::edits(rest.chain([Edit::Give(cell, face)])));
    }
    let stroke = Brush::Paint(face).stroke(cell, &position.scratch())?;
    module
        .free_cells()
        .contains(&cell)
        .then(|| Reply::edits([position.edit(stroke)]))
}

/// A steady cell takes a second colour to flash with, or black for its own colour again.
fn lit(module: &GridModule, face: Face, paint: Paint) -> Face {
    let second = if face.0 == paint { Paint::Black } else { paint };
    let is_steady_light = !face.is_flashing() && module.format.lights.contains(&face.0);
    module
        .format
        .light(face.0, second)
        .filter(|_| is_steady_light)
        .unwrap_or(Face::steady(paint))
}
