//! Game of Ants on the shared board.

use super::board::{Ants, Edit};
use super::input::AntsInput;
use super::scene::Scene;
use super::tool::Tool;
use super::{lessons, picture, toolbar};
use crate::practice::Lesson;
use crate::puzzle::Position;
use crate::puzzle::board::{Drawing, Input, Interface, Reply, Showing, ToolButton, Viewing};
use crate::puzzle::help::Spot;

impl Interface for AntsInput {
    type Puzzle = Ants;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        let selected = self.selected.filter(|_| viewing.showing == Showing::Work);
        picture::board(scene, viewing, selected)
    }

    fn tools(&self, position: &Position<Ants>) -> Vec<Vec<(Tool, ToolButton)>> {
        toolbar::groups(self, position)
    }

    fn serves(tool: Tool, lesson: &Lesson, _: &Position<Ants>) -> bool {
        lessons::serves(tool, lesson)
    }

    fn guide(&self, position: &Position<Ants>) -> String {
        toolbar::guide(self, position)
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
