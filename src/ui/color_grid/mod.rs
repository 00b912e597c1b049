//! Color Grid's studio: a canvas, an editor of rules, and searches that run in a worker.

mod camera;
mod canvas;
mod editor;
mod fill;
mod hand;
mod picture;
mod program;
mod stage;
mod studio;

pub(super) use studio::Studio;

use super::board::faceless;
use super::node::{Node, div};
use super::widgets::{card, problem, sprite_button};
use super::{Model, OwnView, Page, cards};
use crate::play::color_grid::{ColorGrid, Edit, Setup};
use crate::play::puzzle::{Mode, Position, Puzzle};

pub(super) const PAGE: Page = Page {
    kind: ColorGrid::KIND,
    blurb: "Every group gets its share of each colour, and no colour touches where it may not.",
    rules: |_| include_str!("rules.html").into(),
    keys: hand::KEYS,
    face: faceless,
    card: |_| None,
    entry: "board",
    own_view: Some(OwnView {
        stage: stage::view,
        cards: own_cards,
        preview: picture::preview,
        follow: studio::follow,
        address: fill::address,
        keep: fill::keep,
    }),
};

/// The open puzzle, while this page shows.
fn position(model: &Model) -> Option<Position<'_, ColorGrid>> {
    model.page()?;
    Some(model.session().game_of::<ColorGrid>()?.position())
}

fn edit(model: &mut Model, edit: Edit, extends: bool) {
    model
        .desk
        .act(|session| session.edit::<ColorGrid>(vec![edit], extends));
}

fn own_cards(model: &Model) -> Vec<Node> {
    let (session, Some(Position { setup, .. })) = (model.session(), position(model)) else {
        return Vec::new();
    };
    let is_read = session.mode() == Mode::Read;
    let mut cards = match session.is_generated() {
        true => vec![generated(model, setup), Node::default()],
        false => vec![editor::view(model, setup), fill::view(model)],
    };
    cards.insert(
        0,
        model
            .studio
            .watch
            .as_ref()
            .map(|watch| program::view(model, watch))
            .unwrap_or_default(),
    );
    cards.push(if is_read || model.studio.watch.is_some() {
        Node::default()
    } else {
        cards::help(session)
    });
    cards.push(picture::view(setup));
    cards
}

fn generated(model: &Model, setup: &Setup) -> Node {
    let new = sprite_button("", "new", "New puzzle").click(|model| model.desk.new_puzzle());
    card("puzzle", "Puzzle", vec![new])
        .child(div("row").children(cards::setting_fields(model)))
        .child(editor::summary(model, setup))
        .optional(model.session().awaits_answer().then(|| fill::status(model)))
}

/// Why there is no grid, if the rules or the pins show it.
fn refusal(model: &Model) -> Option<Node> {
    let node = problem("mistake", model.session().problem()?);
    Some(if model.session().is_asked() {
        node.key(1).attribute("role", "alert")
    } else {
        node
    })
}
