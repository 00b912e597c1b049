//! The four kinds of help, and what they say.

use crate::play::help::{Advice, Help, Tone};
use crate::play::session::Session;
use crate::ui::Model;
use crate::ui::node::{Node, div, words};
use crate::ui::widgets::{button, card};

pub(in crate::ui) fn help(session: &Session) -> Node {
    let ask = |label, help| {
        button("", label).click(move |model| {
            model.desk.act(|session| session.help(help));
            model.scroll_to(".advice");
        })
    };
    let toggle = if session.is_answering() {
        "Hide solution"
    } else {
        "Show solution"
    };
    let buttons = div("row")
        .child(ask("Check my work", Help::Check))
        .child(ask("Hint", Help::Hint))
        .child(ask("Do one step", Help::Step))
        .child(button("primary", toggle).click(Model::toggle_solution));
    card("help", "Help", Vec::new())
        .child(buttons)
        .child(div("").live().optional(session.advice().map(advice)))
}

fn advice(Advice { tone, text, .. }: &Advice) -> Node {
    let class = match tone {
        Tone::Plain => "advice",
        Tone::Good => "advice good",
        Tone::Mistake => "advice mistake",
    };
    words("p", class, text)
}
