//! The bomb beside the page: its edgework, and the rail of its modules.

mod add;
mod edgework;
mod rail;

use add::AddModule;
use edgework::EdgeworkCard;
use leptos::prelude::*;
use rail::Rail;

use super::controls::{Icon, aria};
use crate::browser::double_click::LEAVES;
use crate::state::{absolute, use_clipboard, use_desk, use_focus, use_router};
use play::app::desk::{Desk, Ownership};
use play::app::route::Route;

/// The bomb's panel, which stays while the page beside it changes, and folds on a narrow screen.
#[component]
pub(crate) fn BombPanel() -> impl IntoView {
    let desk = use_desk();
    let router = use_router();
    let focus = use_focus();
    let clipboard = use_clipboard();
    let is_on_module = desk.select(Desk::is_on_module);
    let title = desk.select(|desk| desk.bomb().title());
    let can_share = desk.select(Desk::has_bomb_to_share);
    let is_unfolded = RwSignal::new(false);
    let share = move |_| clipboard.copy("Link", absolute(&desk.peek(Desk::share_bomb)));
    let new_bomb = move |_| {
        router.go(Desk::new_bomb);
        is_unfolded.set(false);
        focus.go_to_bomb();
    };

    view! {
        <section
            class="bomb-panel"
            class:folded=move || is_on_module.get() && !is_unfolded.get()
            aria-label="This bomb"
        >
            <OwnershipMark />
            <EdgeworkCard title />
            <div class="strip">
                <Show when=move || is_on_module.get()>
                    <button
                        class="unfold"
                        aria-expanded=move || aria(is_unfolded.get())
                        on:click=move |_| is_unfolded.set(!is_unfolded.get())
                    >
                        {title}
                        <Icon name="down" />
                    </button>
                </Show>
                <Rail />
                <AddModule />
            </div>
            <div class="row bomb-actions">
                <Show when=move || can_share.get()>
                    <button on:click=share>"Share bomb"</button>
                </Show>
                <button on:click=new_bomb>"New bomb"</button>
            </div>
        </section>
    }
}

/// Says so when the bomb is not the player's.
#[component]
fn OwnershipMark() -> impl IntoView {
    let router = use_router();
    let desk = use_desk();
    let is_away = desk.select(Desk::is_away_from_players_bomb);
    let go_back = move |_| {
        router.open(&Route::Home);
        desk.update(Desk::open_latest_module);
    };
    let text = desk.select(|desk| match desk.ownership() {
        Ownership::Players => None,
        Ownership::Linked => Some("Not your bomb: this one came with a link or an example."),
        Ownership::Past => Some("Not your bomb: this one was put away."),
    });
    view! {
        <Show when=move || text.get().is_some()>
            <div class="notice ownership">
                <p>{text}</p>
                <Show when=move || is_away.get()>
                    <button class=LEAVES on:click=go_back>
                        "Back to my bomb"
                    </button>
                </Show>
                <button on:click=move |_| router.go(Desk::take_bomb)>"Make it my bomb"</button>
            </div>
        </Show>
    }
}
