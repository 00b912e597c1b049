//! The home page: a way into each puzzle, and back to recent ones.

use super::board::preview;
use super::node::{Node, div, element, words};
use super::widgets::link;
use super::{Model, PUZZLES, Page, cards};
use crate::play::link::Link;
use crate::play::prose::clipped;

const LEAD: &str = "A companion for grid puzzles. Enter one as it is read to you, solve it by hand \
                    with as much help as you ask for, or practise on a new one. No answer shows \
                    until you ask.";

pub(super) fn view(model: &Model) -> Node {
    let name = model.desk.page();
    let is_unknown = !name.is_empty() && Link::to(name).rule_seed().is_none();
    let unknown = || words("p", "notice", &format!("There is no page called “{}”.", clipped(name)));
    div("home")
        .child(words("h1", "", "Read it in. Work it out."))
        .child(words("p", "lead", LEAD))
        .optional(is_unknown.then(unknown))
        .child(element("ul", "puzzles").children((1..).zip(PUZZLES).map(tile)))
        .optional(cards::recent(model))
}

fn tile((key, page): (usize, &Page)) -> Node {
    let (kind, to) = (page.kind, || Link::to(page.kind.slug));
    let read = link("button primary", &to().with("read", Some("")))
        .text("Read one in")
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
