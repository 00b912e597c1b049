//! Buttons that several cards have.

use leptos::prelude::*;

use crate::play::desk::Desk;
use crate::text::link::Link;
use crate::ui::components::controls::Icon;
use crate::ui::state::{absolute, use_clipboard, use_desk};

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
