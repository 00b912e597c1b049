//! The bar across the top: the puzzles, the bomb and the preferences. On a phone it folds away.

use leptos::prelude::*;

use super::app::app;
use super::bomb::BombField;
use super::widgets::{Button, sprite, truth};
use super::{PUZZLES, Page, keys, page};
use crate::play::link::Link;

#[component]
pub(super) fn Header() -> impl IntoView {
    let app = app();
    let preferences = app.preferences;
    let slug = app.survey(|desk| desk.page().to_owned());
    let is_open = RwSignal::new(false);
    let tab = move |Page { kind, .. }: &'static Page| {
        view! {
            <a
                href=Link::to(kind.slug).to_string()
                aria-current=move || (*slug.read() == kind.slug).then_some("page")
                on:click=move |event| {
                    is_open.set(false);
                    if *slug.read_untracked() == kind.slug {
                        event.prevent_default();
                    }
                }
            >
                {kind.name}
            </a>
        }
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/">"Cellmate"</a>
            <button
                type="button"
                class="menu-button"
                aria-expanded=move || truth(is_open.get())
                on:click=move |_| is_open.set(!is_open.get_untracked())
            >
                {move || page(&slug.read()).map_or("Menu", |page| page.kind.name)}
                {sprite("down")}
            </button>
            <div class="menu" class:open=is_open>
                <nav aria-label="Puzzles">{PUZZLES.iter().map(tab).collect_view()}</nav>
                <BombField />
                <div class="preferences">
                    <Button
                        label="Mute"
                        icon=Signal::derive(move || if preferences.muted.get() { "muted" } else { "sound" })
                        class="quiet icon"
                        pressed=preferences.muted
                        on=move || preferences.switch_sound()
                    />
                    <Button
                        label="Letters on colours"
                        icon="letters"
                        class="quiet icon"
                        pressed=preferences.letters
                        on=move || preferences.switch_letters()
                    />
                    <Button label="Theme" icon="theme" class="quiet icon" on=move || preferences.switch_theme() />
                    <Button label="Keys" icon="keys" class="quiet icon" on=keys::show_list />
                </div>
            </div>
        </header>
    }
}
