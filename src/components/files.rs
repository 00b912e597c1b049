//! Buttons that take a file, or hand one over.

use gloo_file::File;
use gloo_file::futures::read_as_text;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::{download, storage};
use crate::state::use_app;
use play::app::actions;
use play::app::saves::backup;

#[component]
pub(crate) fn FilePicker(
    label: &'static str,
    on_pick: impl Fn(File) + 'static,
    /// Whether scripts find it as `[data-import]`.
    #[prop(optional)]
    takes_logs: bool,
) -> impl IntoView {
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file.into());
        }
        // The same file can then be picked again.
        input.set_value("");
    };
    view! {
        <label class="button picker">
            {label} <input type="file" data-import=takes_logs on:change=pick />
        </label>
    }
}

#[component]
pub(crate) fn ExportButton() -> impl IntoView {
    let app = use_app();
    let export = move |_| {
        download::text(
            "cellmate-saves.json",
            &app.saves.peek(|saves| backup::export(&saves.store)),
        );
        storage::ask_to_persist();
    };
    view! { <button on:click=export>"Export saves"</button> }
}

#[component]
pub(crate) fn ImportButton() -> impl IntoView {
    let app = use_app();
    let import = move |file: File| {
        if file.size() > backup::MAX_BYTES {
            let refusal = "Nothing was imported: the file is over 50 MB, too big to be a backup.";
            app.update(|app| app.notices.show(refusal));
            return;
        }
        spawn_local(async move {
            let text = read_as_text(&file).await.unwrap_or_default();
            app.update(|app| actions::saves::import(app, &text));
        });
    };
    view! { <FilePicker label="Import saves" on_pick=import /> }
}
