//! The answer: a picture, and lines to say aloud.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::play::prose::thousands;
use crate::ui::board::{Shot, thumbnail};
use crate::ui::clipboard::copy;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card, icon_button};
use crate::ui::{Model, timeline};

pub(in crate::ui) fn answer(model: &Model) -> Option<Node> {
    let answer = model.session().answer()?;
    let copier = |label, what, text: &String| {
        let text = text.clone();
        button("", label).click(move |_| copy(what, text.clone()))
    };
    let mut actions = vec![copier("Copy", "Answer", &answer.text)];
    actions.extend(
        answer
            .command
            .as_ref()
            .map(|command| copier("Twitch command", "Command", command)),
    );
    let figures =
        answer
            .read_backs
            .iter()
            .zip(model.markers)
            .enumerate()
            .map(|(index, (lines, marker))| {
                let spoken = words("p", "unseen", lines.get(marker).map_or("", |line| line)).live();
                let read_back = div("").child(read_back(lines, index, marker)).child(spoken);
                div("")
                    .optional((index > 0).then(|| words("h3", "", "Or, if that is a strike")))
                    .child(
                        div("figure")
                            .child(thumbnail(model, Shot::Answer(index)))
                            .child(read_back),
                    )
            });
    let card = card("answer", "Answer", actions)
        .attribute("data-answer", &answer.text)
        .children(figures)
        .optional(
            (answer.choices > 1).then(|| stepper(model.session().game().choice(), answer.choices)),
        )
        .children(answer.notes.iter().map(|note| words("p", "note", note)));
    Some(card)
}

fn read_back(lines: &[String], index: usize, marker: usize) -> Node {
    let items = lines.iter().enumerate().map(|(at, line)| {
        // A tap on the marked line moves on; a tap on another marks that one.
        words("li", if at < marker { "said" } else { "" }, line)
            .maybe("aria-current", (at == marker).then_some("step"))
            .click(move |model| model.markers[index] = at + usize::from(at == marker))
    });
    let end = lines.len();
    element("ol", "read-back")
        .maybe("id", (index == 0).then_some("read-back"))
        .attribute("tabindex", "0")
        .label("Read-back")
        .children(items)
        .on("keydown", move |model, event| {
            let (event, marker): (&KeyboardEvent, _) =
                (event.unchecked_ref(), &mut model.markers[index]);
            match (event.key().as_str(), event.shift_key()) {
                (" ", true) | ("ArrowUp", _) => *marker = marker.saturating_sub(1),
                (" " | "ArrowDown", _) => *marker = end.min(*marker + 1),
                ("ArrowLeft", _) => timeline::step(model, -1),
                ("ArrowRight", _) => timeline::step(model, 1),
                _ => return,
            }
            event.prevent_default();
        })
}

/// Steps through the solutions, where there are several.
fn stepper(choice: usize, choices: usize) -> Node {
    let go = |icon, label, by: usize| {
        icon_button("", icon, label).click(move |model| {
            model
                .desk
                .act(|session| session.choose((choice + by) % choices))
        })
    };
    let place = format!(
        "Solution {} of {}",
        thousands(choice + 1),
        thousands(choices)
    );
    div("row choices")
        .child(go("back", "Previous solution", choices - 1))
        .child(go("forward", "Next solution", 1))
        .child(words("span", "", &place).live())
}
