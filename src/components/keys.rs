//! The lists of keys.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::IconButton;
use crate::state::use_app;
use play::puzzle::keys::{EVERYWHERE, KeyList, ON_A_BOARD};

#[component]
pub(crate) fn KeysDialog(dialog: NodeRef<Dialog>) -> impl IntoView {
    let kind = use_app()
        .navigation
        .select(|navigation| navigation.page().kind());
    let close = move |_| {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    view! {
        <dialog node_ref=dialog class="card" aria-label="Keys">
            <header>
                <h2>"Keys"</h2>
                <IconButton icon="close" label="Close" on:click=close />
            </header>
            <KeyTable keys=EVERYWHERE />
            <h3>"On the board"</h3>
            <KeyTable keys=ON_A_BOARD />
            <ShowLet some=kind let:kind>
                <KeyTable keys=kind.keys />
            </ShowLet>
        </dialog>
    }
}

#[component]
pub(super) fn KeyTable(keys: KeyList) -> impl IntoView {
    let row = |&(key, effect): &(&'static str, &'static str)| {
        view! {
            <dt>
                <kbd>{key}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! { <dl class="key-table">{keys.iter().map(row).collect_view()}</dl> }
}
