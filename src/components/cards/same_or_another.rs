//! The question that a changed readout brings, where something rests on the old one.

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::double_click::LEAVES;
use crate::browser::element::{is_typing, scroll_to};
use crate::hooks::{use_shortcut, use_work_focus};
use crate::state::{use_app, use_focus, use_puzzle};
use play::app::App;
use play::app::actions::module::{confirm_same, start_another};
use play::app::shortcut::Shortcut;

#[component]
pub(super) fn SameOrAnother() -> impl IntoView {
    let question = use_puzzle().select_module(|module, game| module.question(game));
    view! {
        <ShowLet some=question let((question, outcomes))>
            <Question question=&question.text outcomes />
        </ShowLet>
    }
}

#[component]
fn Question(question: &'static str, outcomes: &'static str) -> impl IntoView {
    let app = use_app();
    let go_to_work = use_work_focus();
    let button = move |label, keys, shortcut, reply: fn(&mut App)| {
        // The keys leave the focus where it is, since the typing may go on.
        use_shortcut(shortcut, move || app.update(reply));
        let press = move |_| {
            app.update(reply);
            go_to_work();
        };
        view! {
            <button class=LEAVES aria-keyshortcuts=keys on:click=press>
                {label}
                <kbd aria-hidden="true">{keys}</kbd>
            </button>
        }
    };
    let group = NodeRef::<Div>::new();
    // A board must not move under a finger, whose next tap could land on a reply.
    group.on_load(|group| {
        if is_typing() {
            scroll_to(&group);
        }
    });
    view! {
        <div node_ref=group class="same-or-another" role="group" aria-label="Same module or another">
            <p node_ref=use_focus().alert role="alert">
                <b>{question}</b>
                " "
                {outcomes}
            </p>
            <div class="row">
                {button("Same module", "Alt+S", Shortcut::SameModule, confirm_same)}
                {button("Another module", "Alt+A", Shortcut::AnotherModule, start_another)}
            </div>
        </div>
    }
}
