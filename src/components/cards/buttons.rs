//! Buttons that several cards have.

use leptos::prelude::*;

use crate::browser::double_click::is_repeat;
use crate::components::controls::Icon;
use crate::state::{use_app, use_clipboard};
use play::app::actions;
use solver::text::link::Link;

#[component]
pub(crate) fn ShareButton(link: impl Fn() -> Link + 'static) -> impl IntoView {
    let clipboard = use_clipboard();
    view! {
        <button on:click=move |_| clipboard.copy_link(&link())>
            <Icon name="link" />
            "Share"
        </button>
    }
}

#[component]
pub(crate) fn NewPuzzleButton() -> impl IntoView {
    let app = use_app();
    let start = move |click| {
        if !is_repeat(&click) {
            app.update(actions::start::new_puzzle);
        }
    };
    view! {
        <button on:click=start>
            <Icon name="new" />
            "New puzzle"
        </button>
    }
}
