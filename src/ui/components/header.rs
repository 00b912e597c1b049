//! The bar across the top: the puzzles, the bomb and the preferences. On a phone it folds away.

use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::bomb_field::BombField;
use super::controls::{Icon, IconButton, aria};
use crate::play::keys::Shortcut;
use crate::play::preferences::Preference;
use crate::play::puzzle::Kind;
use crate::play::puzzles::PUZZLES;
use crate::play::route::Route;
use crate::ui::hooks::{on_change, use_shortcuts};
use crate::ui::state::{use_desk, use_focus, use_preferences};

#[component]
pub(crate) fn Header(keys: NodeRef<Dialog>) -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    let page = desk.select(|desk| desk.page().clone());
    let is_open = RwSignal::new(false);
    on_change(page, move || is_open.set(false));

    let tab = move |kind: &'static Kind| {
        let is_current = move || page.with(Route::kind) == Some(kind);
        // Following the link would trade the open puzzle for the latest saved one.
        let stay = move |event: MouseEvent| {
            if untrack(is_current) {
                event.prevent_default();
                is_open.set(false);
                focus.go_to_board();
            }
        };
        view! {
            <a
                href=Route::latest(kind).to_string()
                aria-current=move || is_current().then_some("page")
                on:click=stay
            >
                {kind.name}
            </a>
        }
    };

    view! {
        <header class="masthead">
            <a class="brand" href=Route::Home.to_string()>
                "Cellmate"
            </a>
            <button
                class="menu-button"
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                {move || page.with(Route::kind).map_or("Menu", |kind| kind.name)}
                <Icon name="down" />
            </button>
            <div class="menu" class:open=is_open>
                <nav aria-label="Puzzles">{PUZZLES.iter().copied().map(tab).collect_view()}</nav>
                <BombField />
                <Switches keys />
            </div>
        </header>
    }
}

#[component]
fn Switches(keys: NodeRef<Dialog>) -> impl IntoView {
    let preferences = use_preferences();
    let list_keys = move || {
        if let Some(dialog) = keys.get_untracked() {
            _ = dialog.show_modal();
        }
    };
    use_shortcuts(move |shortcut| {
        match shortcut {
            Shortcut::SwitchTheme => preferences.switch(Preference::Dark),
            Shortcut::ListKeys => list_keys(),
            _ => return false,
        }
        true
    });

    view! {
        <div class="preferences">
            <button
                class="icon quiet"
                title="Mute"
                aria-label="Mute"
                aria-pressed=move || aria(preferences.is_muted.get())
                on:click=move |_| preferences.switch(Preference::Muted)
            >
                {move || {
                    view! {
                        <Icon name=if preferences.is_muted.get() { "muted" } else { "sound" } />
                    }
                }}
            </button>
            <IconButton
                icon="letters"
                label="Letters on colours"
                attr:aria-pressed=move || aria(preferences.has_letters.get())
                on:click=move |_| preferences.switch(Preference::Letters)
            />
            <IconButton
                icon="theme"
                label="Theme"
                on:click=move |_| preferences.switch(Preference::Dark)
            />
            <IconButton icon="keys" label="Keys" on:click=move |_| list_keys() />
        </div>
    }
}
