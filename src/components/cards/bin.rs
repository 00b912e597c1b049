//! What has been removed, and can still be brought back.

use std::sync::Arc;

use leptos::prelude::*;

use super::card::Card;
use super::list::{ShowMore, use_short_list};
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
    let row = move |removal: Arc<Removal>| {
        let key = removal.key();
        let removed_at = removal.at;
        view! {
            <li class="removal">
                <span>
                    {capitalised(&removal.describe())}
                    <span class="muted">", " {move || ago(now.get().saturating_sub(removed_at))}</span>
                </span>
                <button on:click=move |_| app.update(|app| actions::saves::bring_back(app, &key))>"Bring back"</button>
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
