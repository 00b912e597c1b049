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
use crate::state::{use_app, use_clipboard, use_focus, use_preferences, use_router};
use play::app::App;
use play::app::actions;
use play::app::bombs::Ownership;
use play::app::route::Route;
use play::puzzle::board::Room;

/// The bomb's panel, which stays while the page beside it changes, and folds on a narrow screen.
#[component]
pub(crate) fn BombPanel() -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let focus = use_focus();
    let clipboard = use_clipboard();
    let is_on_module = app.select(App::is_on_module);
    let title = app.bombs.select(|bombs| bombs.shown().title());
    let can_share = app.select(play::app::rail::has_bomb_to_share);
    let is_unfolded = focus.is_bomb_unfolded;
    let is_in_use = app.select(|app| {
        app.bombs.ownership() != Ownership::Players || app.bombs.is_players_in_use(&app.saves)
    });
    let room = use_preferences().room;
    // On a phone it also waits for there to be a bomb.
    let can_fold =
        Memo::new(move |_| is_on_module.get() || (room.get() == Room::Small && !is_in_use.get()));
    // A module starts with it folded. Elsewhere it stays open, even if its edgework is erased.
    Effect::new(move |was_on_module: Option<bool>| {
        let (is_on_module, is_in_use) = (is_on_module.get(), is_in_use.get());
        if is_on_module && was_on_module != Some(true) {
            is_unfolded.set(false);
        } else if !is_on_module && is_in_use {
            is_unfolded.set(true);
        }
        is_on_module
    });
    let share = move |_| clipboard.copy_link(&app.peek(play::app::rail::share));
    let new_bomb = move |_| {
        router.go(actions::bomb::new_bomb);
        focus.go_to_bomb();
    };

    view! {
        <section
            class="bomb-panel"
            class:folded=move || can_fold.get() && !is_unfolded.get()
            aria-label="This bomb"
        >
            <OwnershipMark />
            <EdgeworkCard title />
            <div class="strip">
                <Show when=move || can_fold.get()>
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
    let app = use_app();
    let has_own = app.select(|app| app.bombs.is_players_in_use(&app.saves));
    let go_back = move |_| {
        router.open(&Route::Home);
        app.update(actions::visit::open_latest_module);
    };
    let text = app.bombs.select(|bombs| match bombs.ownership() {
        Ownership::Players => None,
        Ownership::Linked => Some("Not your bomb: this one came with a link or an example."),
        Ownership::Example => Some("This is an example, on a made-up bomb."),
        Ownership::Past => Some("Not your bomb: this is a past one."),
    });
    let is_example = app
        .bombs
        .select(|bombs| bombs.ownership() == Ownership::Example);
    view! {
        <Show when=move || text.get().is_some()>
            <div class="notice ownership" class:example=is_example>
                <p>{text}</p>
                <Show when=move || has_own.get()>
                    <button class=LEAVES on:click=go_back>
                        "Back to my bomb"
                    </button>
                </Show>
                <Show when=move || !is_example.get()>
                    <button on:click=move |_| router.go(actions::bomb::take_bomb)>"Make it my bomb"</button>
                </Show>
            </div>
        </Show>
    }
}
