//! What the app has to tell of saves and storage, and what it offers.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::controls::IconButton;
use super::files::ExportButton;
use crate::state::{use_app, use_router};
use play::app::App;
use play::app::actions;
use play::storage::Refusal;

#[component]
pub(crate) fn Notices() -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let refusal = app.saves.select(|saves| saves.store.refusal());
    let notice = app.notices.select(|notices| notices.notice().cloned());
    let saved_work = app
        .notices
        .select(|notices| notices.saved_work.as_ref().map(|entry| entry.key.clone()));
    let is_removed = app.select(actions::saves::is_open_removed);
    // A puzzle's page has an Undo already.
    let has_undo = app.open.select(Option::is_some);
    let undo = move || {
        view! {
            <button on:click=move |_| router.go(actions::undo::undo)>
                {move || if has_undo.get() { "Take it back" } else { "Undo" }}
            </button>
        }
    };
    view! {
        <div class="notices" role="status">
            <ShowLet some=refusal let:refusal>
                <UnsavedWork refusal />
            </ShowLet>
            <ShowLet some=notice let:notice>
                <p class="notice">
                    {notice.text} {notice.can_undo.then(undo)}
                    <IconButton
                        icon="close"
                        label="Dismiss"
                        on:click=move |_| app.update(|app| app.notices.dismiss())
                    />
                </p>
            </ShowLet>
            <ShowLet some=saved_work let:key>
                <p class="notice">
                    "You have saved work on this puzzle."
                    <button on:click=move |_| app.update(|app| actions::visit::open_saved(app, &key))>"Resume it"</button>
                    <IconButton
                        icon="close"
                        label="Dismiss"
                        on:click=move |_| app.update(|app| app.notices.saved_work = None)
                    />
                </p>
            </ShowLet>
            <Show when=move || is_removed.get()>
                <p class="notice">
                    "This puzzle has been removed."
                    <button on:click=move |_| app.update(App::save_open)>"Bring back"</button>
                </p>
            </Show>
        </div>
    }
}

/// While this shows, the browser asks before the page is left.
#[component]
fn UnsavedWork(refusal: Refusal) -> impl IntoView {
    let app = use_app();
    _ = use_event_listener(window(), ev::beforeunload, move |event| {
        app.update(App::settle);
        if app.saves.peek(|saves| saves.store.refusal().is_some()) {
            event.prevent_default();
        }
    });
    // It can last long, so it folds to a strip that is in the way of no control.
    let is_folded = RwSignal::new(false);
    let strip = || view! { <p class="unsaved">"Your latest work isn't saved"</p> };
    view! {
        <Show when=move || !is_folded.get() fallback=strip>
            <p class="notice">
                {refusal.notice()} <ExportButton />
                <IconButton icon="close" label="Shrink this notice" on:click=move |_| is_folded.set(true) />
            </p>
        </Show>
    }
}
