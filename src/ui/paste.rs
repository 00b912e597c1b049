//! Text that is pasted on the page, as opposed to into a puzzle.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use super::{Model, PUZZLES, address, log};
use crate::play::paste::{link_in, recognise};
use crate::play::puzzle::Kind;

pub(super) fn take(model: &mut Model, event: &Event) {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let text = data
        .and_then(|data| data.get_data("text").ok())
        .unwrap_or_default();
    let is_edgework = event
        .target()
        .is_some_and(|target| target.unchecked_ref::<web_sys::Element>().id() == "bomb");
    match link_in(&text, &kinds()) {
        _ if is_edgework || text.is_empty() => return,
        _ if model.desk.page() == log::PAGE => log::paste(model, &text),
        Some(link) => address::open(model, &link),
        None if model.page().is_none() => open(model, &text),
        None => return,
    }
    event.prevent_default();
}

/// Opens the puzzle that the text is, or keeps the text and says what is wrong with it.
pub(super) fn open(model: &mut Model, text: &str) {
    match recognise(text, &kinds()) {
        Ok(link) => address::open(model, &link),
        Err(problem) => model.pasted = (text.to_owned(), Some(problem)),
    }
}

fn kinds() -> Vec<&'static Kind> {
    PUZZLES.iter().map(|page| page.kind).collect()
}
