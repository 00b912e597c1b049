//! The button that adds a module, and the kinds that it offers.

use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser::element::{after_render, focus_first_in};
use crate::browser::events::key_press;
use crate::components::controls::{Icon, aria};
use crate::hooks::{use_shortcut, use_work_focus};
use crate::state::{use_focus, use_router};
use play::app::actions;
use play::app::puzzle_list::PUZZLES;
use play::app::shortcut::{Focused, Shortcut};
use play::puzzle::kind::Kind;

#[component]
pub(super) fn AddModule() -> impl IntoView {
    let router = use_router();
    let focus = use_focus();
    let go_to_work = use_work_focus();
    let is_open = RwSignal::new(false);
    let wrapper = NodeRef::<Div>::new();
    let menu = NodeRef::<Div>::new();
    let open = move || {
        is_open.set(true);
        after_render(move || focus_first_in(menu));
    };
    let add = move |kind: &'static Kind| {
        is_open.set(false);
        router.go(|app| actions::start::add_module(app, kind));
    };
    use_shortcut(Shortcut::AddModule, open);

    let take_key = move |event: KeyboardEvent| {
        match Shortcut::of(&key_press(&event), Focused::Elsewhere) {
            Some(Shortcut::ReadIn(kind)) if kind.module.is_some() => {
                focus.prefers_readout.set_value(true);
                add(kind);
            }
            _ if event.key() == "Escape" => {
                is_open.set(false);
                go_to_work();
            }
            _ => return,
        }
        event.prevent_default();
    };
    let close_on_leaving = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into);
        // The focus also leaves when the page changes, and the menu is then gone already.
        let wrapper = wrapper.try_get_untracked().flatten();
        if wrapper.is_some_and(|wrapper| !wrapper.contains(next.as_ref())) {
            is_open.set(false);
        }
    };
    let option = move |(key, kind): (usize, &'static Kind)| {
        view! {
            <button on:click=move |_| add(kind)>
                {kind.name()} <kbd aria-hidden="true">{key}</kbd>
            </button>
        }
    };

    view! {
        // Safari does not focus a button on a click, so the menu would close under it.
        <div
            node_ref=wrapper
            class="add-module"
            on:focusout=close_on_leaving
            on:mousedown=|event| event.prevent_default()
        >
            <button
                aria-label="Add a module"
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| if is_open.get() { is_open.set(false) } else { open() }
            >
                <Icon name="new" />
                <span>"Add a module"</span>
            </button>
            <Show when=move || is_open.get()>
                <div node_ref=menu class="card kinds" on:keydown=take_key>
                    {keyed_modules().map(option).collect_view()}
                </div>
            </Show>
        </div>
    }
}

/// The modules, each with the digit that it has on the home page.
fn keyed_modules() -> impl Iterator<Item = (usize, &'static Kind)> {
    (1..)
        .zip(PUZZLES.iter().copied())
        .filter(|(_, kind)| kind.module.is_some())
}
