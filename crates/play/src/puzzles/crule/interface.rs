//! The cRule on the shared board.

use super::board::{CRule, Edit};
use super::input::CRuleInput;
use super::scene::Scene;
use super::tool::Tool;
use super::{lessons, picture, toolbar};
use crate::practice::Lesson;
use crate::puzzle::Position;
use crate::puzzle::board::{Drawing, Input, Interface, Reply, ToolButton, Viewing};
use crate::puzzle::help::Spot;

impl Interface for CRuleInput {
    type Puzzle = CRule;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        picture::board(scene, viewing, self.half_symbol())
    }

    fn tools(&self, position: &Position<CRule>) -> Vec<Vec<(Tool, ToolButton)>> {
        toolbar::groups(self, position.options)
    }

    fn serves(tool: Tool, _: &Lesson, _: &Position<CRule>) -> bool {
        tool == Tool::Bit(lessons::CHANNEL)
    }

    fn guide(&self, position: &Position<CRule>) -> String {
        toolbar::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<CRule>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        match input {
            Input::Tool(tool, _) => Some(self.take(position, tool, cursor)),
            Input::Press(spot, modifier) => self.press(position, spot, modifier),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }

    fn interrupt(&mut self) {
        self.stop_typing();
    }
}
