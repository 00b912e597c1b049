//! The bombs that have been put away, and those that came with links.

use leptos::prelude::*;

use super::card::Card;
use super::list::{ShowMore, use_short_list};
use super::puzzle_label::PuzzlePicture;
use crate::components::controls::IconButton;
use crate::hooks::use_now;
use crate::state::{use_app, use_router};
use play::app::actions;
use play::app::bombs::PastBomb;
use solver::text::prose::{ago, count};

#[component]
pub(crate) fn PastBombsCard() -> impl IntoView {
    let app = use_app();
    let list = use_short_list(|app, most| app.bombs.past(&app.saves).take(most).collect());
    let now = use_now();
    let actions = move || {
        view! {
            <button class="quiet" on:click=move |_| app.update(actions::saves::clear_past_bombs)>
                "Clear past bombs"
            </button>
        }
    };
    view! {
        <Show when=move || !list.is_empty()>
            <Card name="saves-list" title="Past bombs" actions>
                <ul>
                    <For each=move || list.items() key=PastBomb::clone let:bomb>
                        <BombEntry bomb now />
                    </For>
                </ul>
                <ShowMore list />
            </Card>
        </Show>
    }
}

#[component]
fn BombEntry(bomb: PastBomb, now: Signal<u64>) -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let PastBomb {
        id,
        edgework,
        modules,
        updated,
    } = bomb;
    let latest = app
        .saves
        .peek(|saves| saves.library().modules_of(id).next().cloned());
    let picture = latest.map(|entry| view! { <PuzzlePicture entry /> });
    let details = move || {
        let age = ago(now.get().saturating_sub(updated));
        format!("{}, {age}", count(modules, "module"))
    };
    view! {
        <li>
            <button class="entry" on:click=move |_| router.go(|app| actions::visit::open_bomb(app, id))>
                {picture}
                <span>
                    <span>{edgework}</span>
                    <span class="muted">{details}</span>
                </span>
            </button>
            <IconButton
                icon="close"
                label="Remove the bomb"
                on:click=move |_| app.update(|app| actions::saves::remove_bomb(app, id))
            />
        </li>
    }
}
