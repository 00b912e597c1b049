//! The frame around every page.

use leptos::prelude::*;

use crate::browser::{double_click, held_key};
use crate::components::{BombPanel, CopyToast, Header, KeysDialog, Notices};
use crate::pages::{
    CalendarPage, EmptyBombPage, HomePage, LogPage, MistakesPage, PathPage, PracticePage, QuizPage,
};
use crate::puzzles::{self, PuzzlePage};
use crate::state::{self, provide_page_preferences, use_app, use_focus, use_preferences};
use play::app::route::Route;

#[component]
pub(super) fn App() -> impl IntoView {
    state::provide();
    puzzles::start_search_worker();
    double_click::keep_to_one_control();
    held_key::press_once();
    let page = use_app()
        .navigation
        .select(|navigation| navigation.page().clone());
    let shows_bomb = use_app().select(|app| app.shows_bomb());
    let has_letters = use_preferences().has_letters;
    let keys = NodeRef::new();

    Effect::new(move || match page.with(Route::kind) {
        Some(kind) => document().set_title(&format!("{} · Cellmate", kind.name())),
        None => document().set_title("Cellmate"),
    });

    view! {
        <Header keys />
        <main node_ref=use_focus().main tabindex="-1" class:lettered=has_letters>
            <Notices />
            <div class="columns">
                <Show when=move || shows_bomb.get()>
                    <BombPanel />
                </Show>
                <For each=move || [page.get()] key=Route::to_string let:route>
                    <Page route />
                </For>
            </div>
            <CopyToast />
        </main>
        <KeysDialog dialog=keys />
    }
}

#[component]
fn Page(route: Route) -> impl IntoView {
    provide_page_preferences();
    match route {
        Route::Home | Route::RuleSeed(_) => view! { <HomePage /> }.into_any(),
        Route::Unknown(name) => view! { <HomePage unknown_page=name /> }.into_any(),
        Route::Bomb(_) => view! { <EmptyBombPage /> }.into_any(),
        Route::Practice => view! { <PracticePage /> }.into_any(),
        Route::Path(kind) => view! { <PathPage kind /> }.into_any(),
        Route::Drill(kind, slug) => {
            view! { <QuizPage drill=kind.training.drill(slug) /> }.into_any()
        }
        Route::Retry(_) => view! { <QuizPage drill=None /> }.into_any(),
        Route::Day(day) => view! { <CalendarPage day /> }.into_any(),
        Route::Mistakes => view! { <MistakesPage /> }.into_any(),
        Route::Log => view! { <LogPage /> }.into_any(),
        Route::Rung(_) => unreachable!("a rung is shown on its puzzle's page"),
        Route::Puzzle(kind, _) => view! { <PuzzlePage kind /> }.into_any(),
    }
}
