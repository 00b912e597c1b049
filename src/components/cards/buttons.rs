//! Buttons that several cards have.

use leptos::prelude::*;

use crate::components::controls::Icon;
use crate::state::{absolute, use_app, use_clipboard};
use play::app::actions;
use solver::text::link::Link;

#[component]
pub(crate) fn ShareButton(link: impl Fn() -> Link + 'static) -> impl IntoView {
    let clipboard = use_clipboard();
    view! {
        <button on:click=move |_| clipboard.copy("Link", absolute(&link()))>
            <Icon name="link" />
            "Share"
        </button>
    }
}

#[component]
pub(crate) fn NewPuzzleButton() -> impl IntoView {
    let app = use_app();
    view! {
        <button on:click=move |_| app.update(actions::start::new_puzzle)>
            <Icon name="new" />
            "New puzzle"
        </button>
    }
}
