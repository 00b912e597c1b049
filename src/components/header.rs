//! The bar across the top: the four parts of the site, and the settings. On a phone it folds away.

use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::{Icon, aria};
use super::preferences::SettingsMenu;
use crate::hooks::{on_change, use_shortcut};
use crate::state::{use_app, use_focus};
use play::app::App;
use play::app::puzzle_list::PUZZLES;
use play::app::route::Route;
use play::app::shortcut::Shortcut;

#[component]
pub(crate) fn Header(keys: NodeRef<Dialog>) -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let page = app
        .navigation
        .select(|navigation| navigation.page().clone());
    let section = app.select(section_of);
    let is_manual_only = app.select(App::shows_manual_only);
    let is_open = RwSignal::new(false);
    on_change(page, move || is_open.set(false));

    let tab = move |(name, route): (&'static str, Route)| {
        let href = route.to_string();
        let route = StoredValue::new(route);
        let is_current = move || *section.read() == *route.read_value();
        // Following the link would trade the open puzzle for the latest saved one.
        let stay = move |event: MouseEvent| {
            if *page.read_untracked() == *route.read_value() && untrack(is_current) {
                event.prevent_default();
                is_open.set(false);
                focus.go_to_board();
            }
        };
        view! {
            <a href=href aria-current=move || is_current().then_some("page") on:click=stay>
                {name}
            </a>
        }
    };
    let list_keys = move || {
        if let Some(dialog) = keys.get_untracked() {
            _ = dialog.show_modal();
        }
    };
    use_shortcut(Shortcut::ListKeys, list_keys);

    view! {
        <header class="masthead">
            <a class="brand" href=Route::Home.to_string()>
                "Cellmate"
            </a>
            <p class="puzzle-name">{move || page.with(Route::kind).map(|kind| kind.name())}</p>
            <Show when=move || is_manual_only.get()>
                <p class="manual-only" data-manual-only="">
                    "Manual only"
                </p>
            </Show>
            <button
                class="menu-button icon"
                aria-label="Menu"
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            >
                <Icon name="menu" />
            </button>
            <div class="menu" class:open=is_open>
                <nav aria-label="Pages">{sections().into_iter().map(tab).collect_view()}</nav>
                <div class="row">
                    <SettingsMenu />
                    <button class="quiet for-keys" on:click=move |_| list_keys()>
                        "Keys"
                    </button>
                </div>
            </div>
        </header>
    }
}

/// The modules share Bomb and Practice. Any other puzzle has a section to itself.
fn sections() -> Vec<(&'static str, Route)> {
    let mut sections = vec![("Bomb", Route::Home), ("Practice", Route::Practice)];
    for kind in PUZZLES.iter().filter(|kind| kind.module.is_none()) {
        sections.push((kind.name(), Route::latest(kind)));
    }
    sections.push(("Game log", Route::Log));
    sections
}

fn section_of(app: &App) -> Route {
    let generated = app.workspace().and_then(|workspace| workspace.generated());
    let is_exercise = generated.is_some_and(|generated| generated.is_exercise());
    match app.navigation.page() {
        _ if app.shows_bomb() => Route::Home,
        Route::Puzzle(kind, _) if kind.module.is_some() || is_exercise => Route::Practice,
        Route::Path(_) | Route::Drill(..) | Route::Day(_) | Route::Mistakes | Route::Retry(_) => {
            Route::Practice
        }
        page => page.clone(),
    }
}
