//! The keys that work anywhere on the page, and the list of all keys.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, KeyboardEvent};

use super::node::{Node, element, words};
use super::preferences::Preference;
use super::widgets::icon_button;
use super::{Model, PUZZLES, address};
use crate::play::game::Command;
use crate::play::link::Link;

const EVERYWHERE: &[(&str, &str)] = &[
    ("1 to 4", "On the home page: read in that puzzle"),
    ("N", "New puzzle"),
    ("/", "Go to the readout"),
    ("Ctrl+Enter", "Show or hide the solution"),
    (
        "Space, arrows",
        "In the read-back: next line; lines and frames",
    ),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Alt+W", "Switch the theme"),
    ("?", "This list"),
];
const ON_A_BOARD: &[(&str, &str)] = &[
    ("Arrows", "Move the cursor"),
    ("Space, Enter", "Use the selected tool"),
];

pub(super) fn take(model: &mut Model, event: &KeyboardEvent) {
    if !event.default_prevented() && obey(model, event).is_some() {
        event.prevent_default();
    }
}

fn obey(model: &mut Model, event: &KeyboardEvent) -> Option<()> {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| {
        target
            .as_ref()
            .and_then(|own| own.closest(selector).ok()?)
            .is_some()
    };
    let is_typing = is_in("input:not([type=range]), textarea, select");
    let on_puzzle = model.page().is_some() && !is_in("dialog");
    let key = event.key().to_ascii_lowercase();

    if event.alt_key() {
        // AltGr counts as Ctrl+Alt, and types a character.
        let is_theme = event.code() == "KeyW" && !event.ctrl_key();
        return is_theme.then(|| Preference::Dark.switch(&mut model.desk));
    }
    if event.ctrl_key() || event.meta_key() {
        // The readout is part of the puzzle's history; other fields keep their own.
        let undoes = !is_typing || is_in("#readout");
        match key.as_str() {
            _ if !on_puzzle => return None,
            "z" if undoes && !event.shift_key() => model.desk.undo(),
            "z" | "y" if undoes => model.desk.run(Command::Redo),
            "enter" => model.toggle_solution(),
            _ => return None,
        }
        return Some(());
    }
    match key.as_str() {
        // The next keys are a puzzle's, and a stray digit here would pass for a port count.
        "enter" if is_in("#bomb") => {
            _ = target.as_ref()?.unchecked_ref::<HtmlElement>().blur();
            model.focus("readout");
        }
        _ if is_typing || is_in("dialog") => return None,
        "?" => show_list(model),
        "n" if on_puzzle => model.desk.new_puzzle(),
        "/" => model.focus("readout"),
        _ if on_puzzle => return None,
        digit => {
            let page = PUZZLES.get(digit.parse::<usize>().ok()?.checked_sub(1)?)?;
            model.types_readouts = true;
            address::open(model, &Link::to(page.kind.slug).with("read", Some("")));
        }
    }
    Some(())
}

fn dialog() -> Option<HtmlDialogElement> {
    document().get_element_by_id("keys")?.dyn_into().ok()
}

pub(super) fn show_list(model: &mut Model) {
    model
        .chores
        .push(Box::new(|| _ = dialog().map(|dialog| dialog.show_modal())));
}

pub(super) fn table(keys: &[(&str, &str)]) -> Node {
    keys.iter()
        .fold(element("dl", "key-table"), |table, (key, effect)| {
            table
                .child(element("dt", "").child(words("kbd", "", key)))
                .child(words("dd", "", effect))
        })
}

pub(super) fn list(model: &Model) -> Node {
    let close = icon_button("quiet", "close", "Close").click(|model| {
        model
            .chores
            .push(Box::new(|| _ = dialog().map(|dialog| dialog.close())))
    });
    element("dialog", "card")
        .attribute("id", "keys")
        .label("Keys")
        .child(
            element("header", "")
                .child(words("h2", "", "Keys"))
                .child(close),
        )
        .child(table(EVERYWHERE))
        .child(words("h3", "", "While the board has the focus"))
        .child(table(ON_A_BOARD))
        .optional(model.page().map(|page| table(page.keys)))
}
