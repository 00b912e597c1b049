//! Copies text, and shows it for copying by hand where the browser will not.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::app::{App, app};
use super::widgets::Button;

#[derive(Clone, PartialEq)]
pub(super) struct Copied {
    what: &'static str,
    text: String,
    succeeded: bool,
}

pub(super) fn copy(app: App, what: &'static str, text: String) {
    let clipboard = window().navigator().clipboard();
    // Pages that are not served securely have no clipboard.
    let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(&text));
    spawn_local(async move {
        let succeeded = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        let copied = Copied { what, text, succeeded };
        app.copied.set(Some(copied.clone()));
        if succeeded {
            let dismiss = move || _ = app.copied.write().take_if(|shown| *shown == copied);
            set_timeout(dismiss, Duration::from_secs(4));
        }
    });
}

#[component]
pub(super) fn Toast() -> impl IntoView {
    let copied = app().copied;
    let toast = move |Copied { what, text, succeeded }| {
        let outcome = if succeeded { "copied" } else { "to copy" };
        view! {
            <div class="toast">
                <label>{format!("{what} {outcome}")} <input readonly prop:value=text /></label>
                <Button label="Close" icon="close" class="quiet icon" on=move || copied.set(None) />
            </div>
        }
    };
    view! { <div aria-live="polite">{move || copied.get().map(toast)}</div> }
}
