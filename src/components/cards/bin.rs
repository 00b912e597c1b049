//! What has been removed, and can still be brought back.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::card::Card;
use super::list::{ShowMore, use_short_list};
use super::puzzle_label::{PuzzleLabel, PuzzlePicture};
use crate::hooks::use_now;
use crate::state::use_app;
use play::app::actions;
use play::app::saves::Removal;
use solver::text::prose::{ago, capitalised};

#[component]
pub(crate) fn BinCard() -> impl IntoView {
    let app = use_app();
    let list = use_short_list(|app, most| {
        let removals = app.saves.library().removals();
        removals.iter().take(most).cloned().collect()
    });
    let now = use_now();
    let actions = move || {
        view! {
            <button class="quiet" on:click=move |_| app.update(actions::saves::empty_bin)>
                "Empty the bin"
            </button>
        }
    };
    view! {
        <Show when=move || !list.is_empty()>
            <Card name="saves-list" title="Bin" actions>
                <ul>
                    <For each=move || list.items() key=|removal| (removal.key(), removal.describe()) let:removal>
                        <BinRow removal now />
                    </For>
                </ul>
                <ShowMore list />
            </Card>
        </Show>
    }
}

#[component]
fn BinRow(removal: Arc<Removal>, now: Signal<u64>) -> impl IntoView {
    let app = use_app();
    let key = removal.key();
    let label = match app.saves.peek(|saves| removal.only_puzzle(&saves.store)) {
        Some(entry) => Either::Left(view! { <PuzzleLabel entry=Arc::new(entry) now /> }),
        None => {
            let sample = app.saves.peek(|saves| removal.sample(&saves.store));
            let first = app.saves.peek(|saves| removal.first_puzzle(&saves.store));
            let picture = first.map(|entry| view! { <PuzzlePicture entry=Arc::new(entry) /> });
            let title = move || {
                let age = ago(now.get().saturating_sub(removal.at));
                format!("{}, removed {age}", capitalised(&removal.describe()))
            };
            Either::Right(view! {
                {picture}
                <span>
                    <span>{title}</span>
                    <span class="muted">{sample}</span>
                </span>
            })
        }
    };
    view! {
        <li class="removal">
            <div class="entry">{label}</div>
            <button on:click=move |_| app.update(|app| actions::saves::bring_back(app, &key))>"Bring back"</button>
        </li>
    }
}
