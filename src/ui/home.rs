//! The home page: a way into each puzzle, and back to recent ones.

use super::board::preview;
use super::node::{Node, div, element, words};
use super::widgets::{link, problem};
use super::{Model, PUZZLES, Page, backup, cards, log, paste};
use crate::play::link::Link;
use crate::play::prose::clipped;

const LEAD: &str = "A companion for grid puzzles. Enter one as it is read to you, solve it by hand \
                    with as much help as you ask for, or practise on a new one. No answer shows \
                    until you ask.";

pub(super) fn view(model: &Model) -> Node {
    let name = model.desk.page();
    let is_unknown = !name.is_empty() && Link::to(name).rule_seed().is_none();
    let unknown = || {
        words(
            "p",
            "notice",
            &format!("There is no page called “{}”.", clipped(name)),
        )
    };
    div("home")
        .child(words("h1", "", "Read it in. Work it out."))
        .child(words("p", "lead", LEAD))
        .optional(is_unknown.then(unknown))
        .child(element("ul", "puzzles").children((1..).zip(PUZZLES).map(tile)))
        .child(paste_field(model))
        .optional(cards::recent(model))
        .child(
            div("row")
                .child(link("button", &Link::to(log::PAGE)).text("Read a game log"))
                .child(backup::export())
                .child(backup::import()),
        )
}

fn paste_field(model: &Model) -> Node {
    let (text, fault) = &model.pasted;
    let input = element("input", "")
        .attribute("placeholder", "Paste a readout or a link")
        .label("Readout or link")
        .editing(text, |model, text| model.pasted = (text.to_owned(), None));
    let form = element("form", "row paste")
        .child(input)
        .child(words("button", "", "Open"))
        .on("submit", |model, event| {
            event.prevent_default();
            paste::open(model, &model.pasted.0.clone());
        });
    div("").child(form).optional(
        fault
            .as_ref()
            .map(|fault| problem("mistake", fault).attribute("role", "alert")),
    )
}

fn tile((key, page): (usize, &'static Page)) -> Node {
    let (kind, to) = (page.kind, || Link::to(page.kind.slug));
    let read = link("button primary", &to().with("read", Some("")))
        .text(if kind.is_on_bomb {
            "Read one in"
        } else {
            "Design one"
        })
        .child(words("kbd", "", &key.to_string()).state("aria-hidden", true));
    let practise = link("button", &to().with("mode", Some("generated"))).text("Practise");
    element("li", "card")
        .child(
            link("tile", &to())
                .child(preview(page, kind.example, kind.example_bomb))
                .child(words("h2", "", kind.name)),
        )
        .child(words("p", "", page.blurb))
        .child(div("row").child(read).child(practise))
}
