use std::sync::Arc;

use leptos::prelude::*;

use crate::components::thumbnail::Thumbnail;
use crate::state::{use_app, use_preferences};
use play::app::bombs::edgework_of;
use play::app::saves::Entry;

/// A saved puzzle's picture, name and details, as a row of a list shows them.
#[component]
pub(super) fn PuzzleLabel(
    #[prop(into)] entry: Signal<Arc<Entry>>,
    now: Signal<u64>,
) -> impl IntoView {
    let serial = use_app().saves.select(move |saves| {
        let entry = entry.read();
        entry.bomb().and(edgework_of(saves, &entry).serial)
    });
    let details = move || entry.read().describe(serial.get(), now.get());
    view! {
        <PuzzlePicture entry />
        <span>
            <span>{move || entry.read().title().to_owned()}</span>
            <span class="muted">{details}</span>
        </span>
    }
}

#[component]
pub(super) fn PuzzlePicture(#[prop(into)] entry: Signal<Arc<Entry>>) -> impl IntoView {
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
    view! { <Thumbnail drawing /> }
}
