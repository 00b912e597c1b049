//! A puzzle's page: the board with its tools on one side, and the cards on the other.

use super::node::{Node, div, words};
use super::widgets::{button, sprite_button};
use super::{Model, Page, board, cards, timeline};
use crate::play::game::Command;
use crate::play::prose::capitalised;
use crate::play::puzzle::Mode;

pub(super) fn view(model: &Model, page: &'static Page) -> Node {
    let session = model.session();
    let (stage, cards) = match &page.own_view {
        Some(view) => ((view.stage)(model), (view.cards)(model)),
        None => (shared_stage(model), shared_cards(model)),
    };
    let stage = div("stage").child(bar(model)).children(stage);
    let cards = div("cards")
        .optional(model.shows_rules.then(|| cards::rules(session, page)))
        .optional((page.card)(model))
        .children(cards)
        .optional(cards::practice(model, page))
        .child(cards::saves(session))
        .optional(cards::recent(model));
    // The key is the puzzle's own, so that nothing glides from one puzzle into the next.
    div("workbench")
        .key(page.kind.slug.as_ptr().addr())
        .attribute("data-mode", session.mode().name())
        .child(words("h1", "unseen", page.kind.name))
        .child(stage)
        .child(cards)
}

fn shared_stage(model: &Model) -> Vec<Node> {
    let session = model.session();
    let [controls, caption] = if session.shows_timeline() {
        timeline::view(model)
    } else {
        board::tools(model)
    };
    let casing = div("casing")
        .child(board::view(model))
        .optional(cards::scoreboard(session));
    vec![casing, controls, caption]
}

fn shared_cards(model: &Model) -> Vec<Node> {
    let answer = cards::answer(model).unwrap_or_default();
    vec![cards::puzzle(model), cards::help(model.session()), answer]
}

fn bar(model: &Model) -> Node {
    let tab = |mode: Mode| {
        let tab = button("", &capitalised(mode.name())).pressed(model.session().mode() == mode);
        tab.click(move |model| model.desk.switch(mode))
    };
    let undo = sprite_button("", "undo", "Undo").enabled(model.desk.can_undo());
    let redo = sprite_button("", "redo", "Redo").enabled(model.session().game().can_redo());
    div("bar")
        .child(div("segments").group("Mode").children(Mode::ALL.map(tab)))
        .child(undo.click(|model| model.desk.undo()))
        .child(redo.click(|model| model.desk.run(Command::Redo)))
        .child(
            sprite_button("", "book", "Rules")
                .pressed(model.shows_rules)
                .click(|model| {
                    model.shows_rules ^= true;
                    model.focus("rules");
                    model.scroll_to(".card.rules");
                }),
        )
}
