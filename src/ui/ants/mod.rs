//! Game of Ants on the shared board.

mod hand;
mod keyboard;
mod picture;
mod tools;

use hand::Hand;
use tools::Tool;

use super::Page;
use super::board::{Drawing, Face, Input, Look, Reply, View, erased};
use crate::play::ants::{Ants, Edit, Scene};
use crate::play::help::Spot;
use crate::play::puzzle::{Position, Puzzle};

pub(super) const PAGE: Page = Page {
    kind: Ants::KIND,
    blurb: "A step of Life, ants that walk until one leaves the grid, and a second step of Life.",
    rules: |_| include_str!("rules.html").into(),
    keys: keyboard::KEYS,
    face: erased::<Hand>,
    card: |_| None,
    entry: "board",
    own_view: None,
};

impl Face for Hand {
    type Puzzle = Ants;
    type Tool = Tool;

    fn thumbnail(scene: &Scene) -> Drawing {
        picture::thumbnail(scene)
    }

    fn board(&self, scene: &Scene, view: View) -> Drawing {
        picture::board(scene, view, self.selected.filter(|_| !view.on_timeline))
    }

    fn tools(&self, position: &Position<Ants>) -> Vec<Vec<(Tool, Look)>> {
        tools::groups(self, position)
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
            Input::Tool(tool, grip) => self.take(position, tool, grip),
            Input::Press(spot, grip) => self.press(position, spot, grip),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }
}
