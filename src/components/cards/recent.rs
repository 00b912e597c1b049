//! The puzzles that the player has worked on, the latest first.

use std::sync::Arc;

use leptos::prelude::*;

use super::card::Card;
use super::list::{ShortList, ShowMore, use_short_list};
use super::puzzle_label::PuzzleLabel;
use crate::components::controls::IconButton;
use crate::hooks::{use_item, use_now};
use crate::state::{use_app, use_router};
use play::app::actions;
use play::app::saves::Entry;
use play::puzzle::kind::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Listing {
    All,
    Generated,
    /// The saved puzzles of a kind, other than the open one.
    OthersOf(&'static Kind),
}

#[component]
pub(crate) fn RecentCard(listing: Listing) -> impl IntoView {
    let app = use_app();
    let list = use_short_list(move |app, most| {
        let open_key = app.open.as_ref().map(|open| open.key());
        let is_listed = |entry: &&Arc<Entry>| match listing {
            Listing::All => true,
            Listing::Generated => entry.is_generated(),
            Listing::OthersOf(kind) => kind == entry.kind && open_key != Some(&entry.key),
        };
        let puzzles = app.saves.library().puzzles().iter();
        puzzles.filter(is_listed).take(most).cloned().collect()
    });
    let now = use_now();
    let can_clear = app.saves.select(move |saves| {
        let mut puzzles = saves.library().puzzles().iter();
        listing == Listing::All && puzzles.any(|entry| entry.is_finished())
    });
    let actions = move || {
        view! {
            <Show when=move || can_clear.get()>
                <button class="quiet" on:click=move |_| app.update(actions::saves::clear_finished)>
                    "Clear finished"
                </button>
            </Show>
        }
    };

    view! {
        <Show when=move || !list.is_empty()>
            <Card name="saves-list" title="Recent" actions>
                <ul>
                    <For each=move || list.items() key=|entry| entry.key.clone() let:entry>
                        <RecentEntry entry list now />
                    </For>
                </ul>
                <ShowMore list />
            </Card>
        </Show>
    }
}

#[component]
fn RecentEntry(entry: Arc<Entry>, list: ShortList<Arc<Entry>>, now: Signal<u64>) -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let key = StoredValue::new(entry.key.clone());
    // Another tab may be working on it.
    let entry = use_item(entry, move |first| {
        list.items()
            .into_iter()
            .find(|entry| entry.key == first.key)
    });
    view! {
        <li>
            <button class="entry" on:click=move |_| router.go(|app| actions::visit::open_saved(app, &key.get_value()))>
                <PuzzleLabel entry now />
            </button>
            <IconButton
                icon="close"
                label="Remove"
                on:click=move |_| app.update(|app| actions::saves::remove_puzzle(app, &key.get_value()))
            />
        </li>
    }
}
