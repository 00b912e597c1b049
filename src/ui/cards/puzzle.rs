//! The puzzle as read or generated: its picture, its readout, and what is wrong with it.

use leptos::prelude::event_target_value;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

use super::generated::settings;
use crate::play::session::Session;
use crate::ui::board::{Shot, thumbnail};
use crate::ui::clipboard::copy;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card, problem, sprite, sprite_button};
use crate::ui::{Model, address, bomb};

pub(in crate::ui) fn puzzle(model: &Model) -> Node {
    let session = model.session();
    let (text, readout) = (session.game().text(), session.game().readout());
    let share = sprite_button("", "link", "Share")
        .click(|model| copy("Link", address::absolute(&model.session().share())));
    let new = sprite_button("", "new", "New puzzle").click(|model| model.desk.new_puzzle());
    let example =
        || button("", "Try an example").click(|model| model.desk.act(Session::try_example));
    let is_blank = text.trim().is_empty();
    let details = div("")
        .child(if session.is_generated() {
            words("code", "readout", &text)
        } else {
            field(model, &text)
        })
        .child(bomb::of_puzzle(model))
        .child(status(session, is_blank))
        .optional(is_blank.then(example))
        .optional(session.is_generated().then(|| settings(model)));
    let figure = div("figure").maybe("data-readout", readout.as_deref());
    card("puzzle", "Puzzle", vec![share, new])
        .child(figure.child(thumbnail(model, Shot::AsRead)).child(details))
}

fn field(model: &Model, text: &str) -> Node {
    // Text that was refused stays in the field, but not into the next puzzle.
    element("textarea", "readout")
        .key(model.desk.openings() as usize)
        .attribute("id", "readout")
        .attribute("rows", "2")
        .attribute("placeholder", model.session().kind.example)
        .attribute("aria-describedby", "status")
        .label("Readout")
        .holding(text)
        .on("input", retype)
}

fn retype(model: &mut Model, event: &Event) {
    let how = event
        .dyn_ref()
        .map(InputEvent::input_type)
        .unwrap_or_default();
    (model.types_readouts, model.draft) = (true, None);
    model
        .desk
        .act(|session| session.retype(&event_target_value(event), how.starts_with("insertFrom")));
}

fn status(session: &Session, is_blank: bool) -> Node {
    let warnings = session.game().warnings();
    let verdict = match session.problem() {
        Some(fault) if session.is_asked() => {
            Some(problem("mistake", fault).key(1).attribute("role", "alert"))
        }
        Some(_) if is_blank => Some(words(
            "p",
            "muted",
            "Type it here or on the board, or click it in.",
        )),
        Some(fault) => Some(problem("", fault)),
        None if session.is_generated() || !warnings.is_empty() => None,
        None => Some(
            element("p", "good")
                .child(sprite("check"))
                .text("The module can show this puzzle"),
        ),
    };
    let warned = (!warnings.is_empty()).then(|| {
        let lines = warnings.iter().map(|text| words("li", "", text));
        element("ul", "warnings")
            .attribute("data-warning", "")
            .children(lines)
    });
    div("status")
        .attribute("id", "status")
        .optional(verdict)
        .optional(warned)
}
