//! Draco Plate on the shared board.

use super::board::{Draco, Edit};
use super::input::DracoInput;
use super::scene::Scene;
use super::tool::{Aid, Tool};
use super::{lessons, picture, toolbar};
use crate::practice::Lesson;
use crate::puzzle::Position;
use crate::puzzle::board::{Drawing, Input, Interface, Reply, Showing, ToolButton, Viewing};
use crate::puzzle::help::Spot;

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
        toolbar::groups(self, position)
    }

    fn serves(tool: Tool, lesson: &Lesson, _: &Position<Draco>) -> bool {
        lessons::serves(tool, lesson)
    }

    fn guide(&self, position: &Position<Draco>) -> String {
        toolbar::guide(self, position)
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
        self.tool == Tool::Inspect
    }

    fn interrupt(&mut self) {
        self.keyboard.end_run();
    }
}
