//! Buttons that several cards have.

use leptos::prelude::*;

use crate::components::controls::Icon;
use crate::state::{absolute, use_clipboard, use_desk};
use play::app::desk::Desk;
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
    let desk = use_desk();
    view! {
        <button on:click=move |_| desk.update(Desk::new_puzzle)>
            <Icon name="new" />
            "New puzzle"
        </button>
    }
}
