use std::sync::Arc;

use leptos::prelude::*;

use crate::components::thumbnail::Thumbnail;
use crate::state::{use_app, use_preferences};
use play::app::bombs::edgework_of;
use play::app::in_play;
use play::app::saves::Entry;

/// A saved puzzle's picture, name and readout, as a row of a list shows them.
#[component]
pub(super) fn PuzzleLabel(
    #[prop(into)] entry: Signal<Arc<Entry>>,
    now: Signal<u64>,
) -> impl IntoView {
    let app = use_app();
    let is_manual_only = use_preferences().is_manual_only;
    let kind = entry.read_untracked().kind;
    let readout = app.saves.select(move |saves| {
        let entry = entry.read();
        (entry.summary.readout.clone(), edgework_of(saves, &entry))
    });
    let drawing = Memo::new(move |_| {
        let (readout, edgework) = &*readout.read();
        kind.picture(readout, edgework, is_manual_only.get())
    });
    let on_bomb = move || {
        let (_, edgework) = &*readout.read();
        let serial = edgework.serial.filter(|_| entry.read().bomb().is_some());
        serial.map(|serial| format!(", on {serial}"))
    };
    view! {
        <Thumbnail drawing />
        <span>
            <span>{move || entry.read().describe(now.get())} {on_bomb}</span>
            <code>{move || in_play::gist(&entry.read())}</code>
        </span>
    }
}
