//! A puzzle's page: the board with its tools on one side, and the cards on the other.

use super::node::{Node, div, words};
use super::widgets::{button, sprite_button};
use super::{Model, Page, board, cards, timeline};
use crate::play::game::Command;
use crate::play::prose::capitalised;
use crate::play::puzzle::Mode;

pub(super) fn view(model: &Model, page: &Page) -> Node {
    let session = model.session();
    let below = if session.shows_timeline() { timeline::view(model) } else { board::tools(model) };
    let stage = div("stage")
        .child(bar(model))
        .child(div("casing").child(board::view(model)).optional(cards::scoreboard(session)))
        .children(below);
    let cards = div("cards")
        .optional(model.shows_rules.then(|| cards::rules(session, page)))
        .optional((page.card)(model))
        .child(cards::puzzle(model))
        .child(cards::help(session))
        .optional(cards::answer(model))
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
        .child(sprite_button("", "book", "Rules").pressed(model.shows_rules).click(|model| {
            model.shows_rules ^= true;
            model.focus("rules");
        }))
}
