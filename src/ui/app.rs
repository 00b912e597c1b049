//! The frame around every page.

use leptos::prelude::*;

use super::components::{CopyToast, Header, KeysDialog, Notices};
use super::pages::{HomePage, LogPage};
use super::puzzles::{self, PuzzlePage};
use super::state::{self, use_desk, use_focus, use_preferences};
use crate::play::route::Route;

#[component]
pub(super) fn App() -> impl IntoView {
    state::provide();
    puzzles::prepare();
    let page = use_desk().select(|desk| desk.page().clone());
    let has_letters = use_preferences().has_letters;
    let keys = NodeRef::new();

    Effect::new(move || match page.with(Route::kind) {
        Some(kind) => document().set_title(&format!("{} · Cellmate", kind.name)),
        None => document().set_title("Cellmate"),
    });

    view! {
        <Header keys />
        <main node_ref=use_focus().main tabindex="-1" class:lettered=has_letters>
            <Notices />
            <For each=move || [page.get()] key=Route::to_string let:route>
                <Page route />
            </For>
            <CopyToast />
        </main>
        <KeysDialog dialog=keys />
    }
}

#[component]
fn Page(route: Route) -> impl IntoView {
    match route {
        Route::Home | Route::RuleSeed(_) => view! { <HomePage /> }.into_any(),
        Route::Unknown(name) => view! { <HomePage unknown_page=name /> }.into_any(),
        Route::Log => view! { <LogPage /> }.into_any(),
        Route::Puzzle(kind, _) => view! { <PuzzlePage kind /> }.into_any(),
    }
}
