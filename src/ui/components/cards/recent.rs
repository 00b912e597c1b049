//! The puzzles that the player has worked on, the latest first.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use super::card::Card;
use crate::play::desk::{Desk, Entry};
use crate::play::puzzle::Kind;
use crate::ui::components::controls::IconButton;
use crate::ui::components::picture::Thumbnail;
use crate::ui::hooks::use_item;
use crate::ui::state::{use_desk, use_router};

const AT_FIRST: usize = 5;
const MINUTE: u64 = 60_000;

#[component]
pub(crate) fn RecentCard(
    /// Lists just the puzzles of this kind, other than the open one.
    #[prop(optional)]
    only: Option<&'static Kind>,
) -> impl IntoView {
    let desk = use_desk();
    let most = RwSignal::new(AT_FIRST);
    // One more than is shown tells whether there are more.
    let entries = desk.select(move |desk| {
        let is_listed = |entry: &&Entry| {
            only.is_none_or(|kind| kind == entry.kind && desk.open_key() != Some(&entry.key))
        };
        desk.recent()
            .iter()
            .filter(is_listed)
            .take(most.get() + 1)
            .cloned()
            .collect::<Vec<_>>()
    });
    let now = RwSignal::new(desk.peek(Desk::now));
    use_interval_fn(move || now.set(desk.peek(Desk::now)), MINUTE);

    view! {
        <Show when=move || !entries.read().is_empty()>
            <Card name="recent" title="Recent">
                <ul>
                    <For
                        each=move || entries.get().into_iter().take(most.get())
                        key=|entry| entry.key.clone()
                        let:entry
                    >
                        <RecentEntry entry entries now />
                    </For>
                </ul>
                <Show when=move || { entries.read().len() > most.get() }>
                    <button class="quiet" on:click=move |_| *most.write() *= 3>
                        "Show more"
                    </button>
                </Show>
            </Card>
        </Show>
    }
}

#[component]
fn RecentEntry(entry: Entry, entries: Memo<Vec<Entry>>, now: RwSignal<u64>) -> impl IntoView {
    let desk = use_desk();
    let router = use_router();
    let key = [entry.key.clone()];
    // Another tab may be working on it.
    let entry = use_item(entry, move |first| {
        entries
            .read()
            .iter()
            .find(|entry| entry.key == first.key)
            .cloned()
    });
    let drawing = Memo::new(move |_| entry.with(Entry::preview));
    view! {
        <li>
            <button class="entry" on:click=move |_| router.open_saved(&entry.get())>
                <Thumbnail drawing />
                <span>
                    <span>{move || entry.read().describe(now.get())}</span>
                    <code>{move || entry.get().summary.readout}</code>
                </span>
            </button>
            <IconButton
                icon="close"
                label="Remove"
                on:click=move |_| desk.update(|desk| desk.remove(&key))
            />
        </li>
    }
}
