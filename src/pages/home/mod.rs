//! The home page: a way into each puzzle, and back to recent puzzles and past bombs.

mod showreel;

use leptos::prelude::*;
use showreel::Showreel;

use crate::components::cards::{BinCard, DamagedCard, Listing, PastBombsCard, RecentCard};
use crate::components::{
    DayStrip, ExportButton, Icon, ImportButton, PasteField, StartLink, Thumbnail,
};
use crate::hooks::use_shortcuts;
use crate::state::{use_app, use_focus, use_preferences, use_router};
use play::app::puzzle_list::PUZZLES;
use play::app::route::Route;
use play::app::shortcut::Shortcut;
use play::app::{actions, records};
use play::puzzle::kind::Kind;
use play::puzzle::mode::Mode;
use solver::text::prose::clipped;

#[component]
pub(crate) fn HomePage(
    /// The name in a link to a page that does not exist.
    #[prop(optional)]
    unknown_page: Option<String>,
) -> impl IntoView {
    let router = use_router();
    let focus = use_focus();
    use_shortcuts(move |shortcut| {
        match shortcut {
            Shortcut::ReadIn(kind) => {
                focus.prefers_readout.set_value(true);
                router.start(&Route::blank(kind));
            }
            Shortcut::Undo => router.go(actions::undo::undo),
            _ => return false,
        }
        true
    });
    let is_manual_only = use_preferences().is_manual_only;
    let is_playing_daily = use_app().saves.peek(records::is_playing_daily);
    let apology = unknown_page.map(|name| {
        view! { <p class="notice">"There is no page called “" {clipped(&name)} "”."</p> }
    });
    let tiles = (1..)
        .zip(PUZZLES)
        .map(|(key, &kind)| view! { <Tile kind key /> });

    view! {
        <div class="home">
            {is_playing_daily.then(|| view! { <DayStrip /> })}
            <div class="welcome">
                <h1>"Enter it. Work it out."</h1>
                <p class="lead">
                    "Solve, learn and watch the grid puzzles of Keep Talking and Nobody Explodes, \
                     and design your own with Doug Osborne's Color Grid."
                </p>
                <Show when=move || !is_manual_only.get()>
                    <Showreel />
                </Show>
                <WaysIn />
            </div>
            {apology}
            <DamagedCard />
            <ul class="puzzles">{tiles.collect_view()}</ul>
            <PasteField />
            <RecentCard listing=Listing::All />
            <PastBombsCard />
            <BinCard />
            <div class="row">
                <ExportButton />
                <ImportButton />
            </div>
        </div>
    }
}

/// One each for the expert, the learner and the artist.
#[component]
fn WaysIn() -> impl IntoView {
    let focus = use_focus();
    let studio = PUZZLES.iter().find(|kind| kind.module.is_none());
    view! {
        <nav class="ways-in" aria-label="Get started">
            <button on:click=move |_| focus.go_to_bomb()>
                <b>"Defuse a bomb"</b>
                "Enter its edgework, then its modules"
            </button>
            <a class="button" href=Route::Practice.to_string()>
                <b>"Learn a module"</b>
                "Lessons, drills and a puzzle each day"
            </a>
            <a class="button" href=studio.map(|&kind| Route::in_mode(kind, Mode::Read).to_string())>
                <b>"Design a grid"</b>
                "Set the rules, and Cellmate fills it in"
            </a>
        </nav>
    }
}

#[component]
fn Tile(kind: &'static Kind, key: usize) -> impl IntoView {
    let invitation = match (kind.module.is_some(), kind.has_readout()) {
        (false, _) => "Start a design",
        (true, true) => "Enter a puzzle",
        (true, false) => "Start a puzzle",
    };
    let is_manual_only = use_preferences().is_manual_only;
    let drawing = StoredValue::new(kind.preview());
    let picture = move || view! { <Thumbnail drawing=drawing.get_value() /> };
    view! {
        <li class="card">
            <Show when=move || kind.module.is_none() || !is_manual_only.get() fallback=picture>
                <a class="watch" href=Route::watch(kind).to_string()>
                    {picture}
                    <span>
                        <Icon name="play" />
                        "Watch"
                    </span>
                </a>
            </Show>
            <a class="tile" href=Route::latest(kind).to_string() title=kind.blurb>
                <h2>{kind.name()}</h2>
                <kbd aria-hidden="true">{key}</kbd>
            </a>
            <div class="ways">
                <StartLink route=Route::blank(kind) attr:class="button">
                    <b>{invitation}</b>
                </StartLink>
                <a class="button" href=Route::Path(kind).to_string()>
                    "Practise"
                </a>
            </div>
        </li>
    }
}
