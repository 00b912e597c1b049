//! The cRule on the shared board.

mod hand;
mod picture;
mod tools;

use hand::Hand;
use tools::Tool;

use super::Page;
use super::board::{Drawing, Face, Input, Look, Reply, View, erased};
use crate::play::crule::{CRule, Edit, Scene};
use crate::play::help::Spot;
use crate::play::puzzle::{Position, Puzzle};

pub(super) const PAGE: Page = Page {
    kind: CRule::KIND,
    blurb: "Three automata, one each in red, green and blue. Complete the rows from ten given cells.",
    rules: |_| include_str!("rules.html").into(),
    keys: hand::KEYS,
    face: erased::<Hand>,
    card: |_| None,
    entry: "board",
    own_view: None,
};

impl Face for Hand {
    type Puzzle = CRule;
    type Tool = Tool;

    fn thumbnail(scene: &Scene) -> Drawing {
        picture::thumbnail(scene)
    }

    fn board(&self, scene: &Scene, view: View) -> Drawing {
        picture::board(scene, view, self.half_symbol())
    }

    fn tools(&self, position: &Position<CRule>) -> Vec<Vec<(Tool, Look)>> {
        tools::groups(self, position.stance)
    }

    fn guide(&self, position: &Position<CRule>) -> String {
        tools::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<CRule>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        match input {
            Input::Tool(tool, _) => Some(self.take(position, tool, cursor)),
            Input::Press(spot, grip) => self.press(position, spot, grip),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }
}
