use leptos::prelude::*;
use leptos_use_clipboard::{UseClipboardOptions, UseClipboardReturn, use_clipboard_with_options};

use super::controls::IconButton;
use crate::state::{Copying, use_clipboard};

const MILLISECONDS_SHOWN: f64 = 4000.0;

/// Copies what the player asks for. Where the browser will not, it stays for copying by hand.
#[component]
pub(crate) fn CopyToast() -> impl IntoView {
    let copying = use_clipboard().copying;
    let options = UseClipboardOptions::default().copied_reset_delay(MILLISECONDS_SHOWN);
    let UseClipboardReturn { copy, copied, .. } = use_clipboard_with_options(options);

    Effect::new(move || {
        if let Some(Copying { text, .. }) = copying.get() {
            untrack(|| copy(&text));
        }
    });
    Effect::new(move || {
        if !copied.get() {
            copying.set(None);
        }
    });

    view! {
        <div aria-live="polite">
            <ShowLet some=copying let(Copying { what, text, warning, is_shown_in_place })>
                <div class="toast" hidden=move || is_shown_in_place && copied.get()>
                    <label>
                        {move || {
                            format!("{what} {}", if copied.get() { "copied" } else { "to copy" })
                        }} {warning.map(|warning| view! { <span class="note">{warning}</span> })}
                        <textarea class="readout" readonly rows="1" prop:value=text />
                    </label>
                    <IconButton icon="close" label="Close" on:click=move |_| copying.set(None) />
                </div>
            </ShowLet>
        </div>
    }
}
