//! Draco Plate on the shared board.

mod hand;
mod picture;
mod plate;
mod tools;

use hand::Hand;
use tools::Tool;

use super::Page;
use super::board::{Drawing, Face, Input, Look, Reply, View, erased};
use crate::play::draco::{Draco, Edit, Scene, words};
use crate::play::help::Spot;
use crate::play::prose::list;
use crate::play::puzzle::{Position, Puzzle};
use crate::play::session::Session;
use crate::solver::draco::Colour;

pub(super) const PAGE: Page = Page {
    kind: Draco::KIND,
    blurb: "Eight numbers make a grid with voids in it. Three coloured cells flip it, each by its own rule.",
    rules,
    keys: hand::KEYS,
    face: erased::<Hand>,
    card: plate::card,
    entry: plate::FIRST_FIELD,
    own_view: None,
};

fn rules(session: &Session) -> String {
    let bomb = session.game().bomb();
    let rules = words::rules(bomb);
    let under = bomb.unusual_seed().map_or("By default".into(), |seed| {
        format!("Under rule seed {seed}")
    });
    include_str!("rules.html")
        .replace("{under}", &under)
        .replace("{order}", &list(rules.order.map(Colour::name)))
        .replace("{distances}", &words::distances(rules))
}

impl Face for Hand {
    type Puzzle = Draco;
    type Tool = Tool;

    fn thumbnail(scene: &Scene) -> Drawing {
        picture::thumbnail(scene)
    }

    fn board(&self, scene: &Scene, view: View) -> Drawing {
        picture::board(scene, view, if view.on_timeline { &[] } else { &self.aids })
    }

    fn tools(&self, position: &Position<Draco>) -> Vec<Vec<(Tool, Look)>> {
        tools::groups(self, position)
    }

    fn guide(&self, position: &Position<Draco>) -> String {
        tools::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<Draco>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        match input {
            Input::Tool(tool, _) => Some(self.take(position, tool)),
            Input::Press(spot, grip) => self.press(position, spot, grip),
            Input::Drag(spot) => self.drag(position, spot),
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }
}
