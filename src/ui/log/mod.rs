//! The page that reads a game log.

mod reader;
mod report;

pub(super) use reader::LogState;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event};

use super::node::{Node, div, element, words};
use super::{Model, files};

pub(super) const PAGE: &str = "log";

const LEAD: &str = "Pick, drop or paste the game's log, to open its puzzles and see where a strike \
                    came from. It is read here and sent nowhere.";

pub(super) fn view(model: &Model) -> Node {
    let outcome = match &model.log {
        LogState::Empty => div(""),
        LogState::Reading { percent, .. } => words("p", "", "Reading… ").child(
            element("progress", "")
                .attribute("max", "100")
                .attribute("value", &percent.to_string())
                .label("Progress"),
        ),
        LogState::Failed(cause) => words("p", "mistake", cause)
            .key(1)
            .attribute("role", "alert"),
        LogState::Read { rounds, shown } => report::view(rounds, *shown),
    };
    let input = files::input().attribute("data-import", "");
    div("home log")
        .on("dragover", |_, event| event.prevent_default())
        .on("drop", drop)
        .child(words("h1", "", "Game log"))
        .child(words("p", "lead", LEAD))
        .child(
            div("drop")
                .child(files::picker("Pick a log", input, reader::open))
                .child(paste_field()),
        )
        .child(outcome)
}

/// A phone can paste only into a field. The page's own listener takes the text.
fn paste_field() -> Node {
    element("input", "")
        .label("Paste a log")
        .attribute("placeholder", "or drop or paste it here")
}

pub(super) fn paste(model: &mut Model, text: &str) {
    reader::start(model, text.len() as u64, || {
        js_sys::Promise::resolve(&wasm_bindgen::JsValue::from(text))
    });
}

fn drop(model: &mut Model, event: &Event) {
    event.prevent_default();
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else {
        return;
    };
    match data.files().and_then(|files| files.get(0)) {
        Some(file) => reader::open(model, file),
        None => paste(model, &data.get_data("text").unwrap_or_default()),
    }
}
