//! What has been removed, and can still be brought back.

use std::sync::Arc;

use leptos::prelude::*;

use super::card::Card;
use super::list::{ShowMore, use_short_list};
use crate::hooks::use_now;
use crate::state::use_desk;
use play::app::desk::Desk;
use play::storage::Removal;
use solver::text::prose::{ago, capitalised};

#[component]
pub(crate) fn BinCard() -> impl IntoView {
    let desk = use_desk();
    let list = use_short_list(|desk, most| {
        let removals = desk.library().removals();
        removals.iter().take(most).cloned().collect()
    });
    let now = use_now();
    let actions = move || {
        view! {
            <button class="quiet" on:click=move |_| desk.update(Desk::empty_bin)>
                "Empty the bin"
            </button>
        }
    };
    let row = move |removal: Arc<Removal>| {
        let key = removal.key();
        let removed_at = removal.at;
        view! {
            <li class="removal">
                <span>
                    {capitalised(&removal.describe())}
                    <span class="muted">", " {move || ago(now.get().saturating_sub(removed_at))}</span>
                </span>
                <button on:click=move |_| desk.update(|desk| desk.bring_back(&key))>"Bring back"</button>
            </li>
        }
    };
    view! {
        <Show when=move || !list.is_empty()>
            <Card name="saves-list" title="Bin" actions>
                <ul>
                    <For each=move || list.items() key=|removal| (removal.key(), removal.describe()) children=row />
                </ul>
                <ShowMore list />
            </Card>
        </Show>
    }
}
