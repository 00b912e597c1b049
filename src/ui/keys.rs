//! The keys that work anywhere on the page, and the list of all keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, KeyboardEvent};

use super::app::{App, app, focus};
use super::widgets::Button;
use super::{PUZZLES, address, page};
use crate::play::game::Command;
use crate::play::link::Link;

const EVERYWHERE: &[(&str, &str)] = &[
    ("1, 2, …", "On the home page, read in that puzzle"),
    ("N", "New puzzle"),
    ("/", "Go to the readout"),
    ("Ctrl+Enter", "Show or hide the solution"),
    ("Space, ↑ ↓, ← →", "In the read-back: next line, any line, frames"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Alt+W", "Switch the theme"),
    ("?", "This list"),
];
const ON_A_BOARD: &[(&str, &str)] =
    &[("Arrows", "Move the cursor"), ("Space, Enter", "Use the selected tool")];

pub(super) fn listen(app: App) {
    window_event_listener(leptos::ev::keydown, move |event| {
        if !event.default_prevented() && take(app, &event).is_some() {
            event.prevent_default();
        }
    });
}

fn take(app: App, event: &KeyboardEvent) -> Option<()> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| target.as_ref().and_then(|own| own.closest(selector).ok()?).is_some();
    let is_typing = is_in("input:not([type=range]), textarea, select");
    let on_puzzle = page(app.desk.read_untracked().page()).is_some() && !is_in("dialog");
    let redo = || app.act(|session| session.run(Command::Redo));
    let key = event.key().to_ascii_lowercase();

    if event.alt_key() {
        // AltGr counts as Ctrl+Alt, and types a character.
        return (event.code() == "KeyW" && !event.ctrl_key())
            .then(|| app.preferences.switch_theme());
    }
    if event.ctrl_key() || event.meta_key() {
        // The readout is part of the puzzle's history; other fields keep their own.
        let undoes = !is_typing || is_in("#readout");
        match key.as_str() {
            _ if !on_puzzle => return None,
            "z" if undoes && event.shift_key() => redo(),
            "z" if undoes => app.desk.write().undo(),
            "y" if undoes => redo(),
            "enter" => app.toggle_solution(),
            _ => return None,
        }
        return Some(());
    }
    match key.as_str() {
        _ if is_typing || is_in("dialog") => return None,
        "?" => show_list(),
        "n" if on_puzzle => app.new_puzzle(),
        "/" if on_puzzle => focus("readout"),
        _ if on_puzzle => return None,
        digit => {
            let page = PUZZLES.get(digit.parse::<usize>().ok()?.checked_sub(1)?)?;
            app.entry.set_value("readout");
            address::go(&Link::to(page.kind.slug).with("read", Some("")));
        }
    }
    Some(())
}

fn dialog() -> Option<HtmlDialogElement> {
    document().get_element_by_id("keys")?.dyn_into().ok()
}

pub(super) fn show_list() {
    dialog().map(|dialog| dialog.show_modal());
}

pub(super) fn table(keys: &'static [(&'static str, &'static str)]) -> AnyView {
    let row = |&(key, effect): &(&'static str, &'static str)| {
        view! { <dt><kbd>{key}</kbd></dt> <dd>{effect}</dd> }
    };
    view! { <dl class="key-table">{keys.iter().map(row).collect_view()}</dl> }.into_any()
}

#[component]
pub(super) fn KeyList() -> impl IntoView {
    let slug = app().survey(|desk| desk.page().to_owned());
    let close = || _ = dialog().map(|dialog| dialog.close());
    view! {
        <dialog id="keys" class="card" aria-label="Keys">
            <header>
                <h2>"Keys"</h2>
                <Button label="Close" icon="close" class="quiet icon" on=close />
            </header>
            {table(EVERYWHERE)}
            <h3>"While the board has the focus"</h3>
            {table(ON_A_BOARD)}
            {move || page(&slug.read()).map(|page| table(page.keys))}
        </dialog>
    }
}
