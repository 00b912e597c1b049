//! The records that can't be read.

use leptos::prelude::*;

use super::card::Card;
use super::list::{ShowMore, use_short_list};
use crate::state::use_app;
use play::app::actions;
use play::app::saves::Damaged;

#[component]
pub(crate) fn DamagedCard() -> impl IntoView {
    let app = use_app();
    let list = use_short_list(|app, most| {
        let damaged = app.saves.library().damaged().iter().take(most);
        let row = |damaged: &Damaged| (damaged.key.clone(), damaged.describe());
        damaged.map(row).collect()
    });
    let row = move |(key, name): (String, String)| {
        view! {
            <li class="removal">
                <div class="entry">
                    <span>
                        <span>{name}</span>
                    </span>
                </div>
                <button on:click=move |_| app.update(|app| actions::saves::remove_damaged(app, &key))>"Remove"</button>
            </li>
        }
    };
    view! {
        <Show when=move || !list.is_empty()>
            <Card name="saves-list" title="Can't be read">
                <p class="muted">"Everything else is safe. To get these back, import saves from before they were damaged."</p>
                <ul>
                    <For each=move || list.items() key=Clone::clone children=row />
                </ul>
                <ShowMore list />
            </Card>
        </Show>
    }
}
