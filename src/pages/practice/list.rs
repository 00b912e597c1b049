//! Today's puzzles, the player's mistakes, and each puzzle with how far they have come.

use leptos::prelude::*;

use crate::components::cards::{Listing, RecentCard};
use crate::components::{DayStrip, Icon, Thumbnail};
use crate::state::use_app;
use play::app::puzzle_list::PUZZLES;
use play::app::records;
use play::app::route::Route;
use play::practice::Rung;
use play::puzzle::kind::Kind;

#[component]
pub(crate) fn PracticePage() -> impl IntoView {
    let rows = PUZZLES.iter().map(|&kind| view! { <Row kind /> });
    view! {
        <div class="home practice">
            <h1>"Practice"</h1>
            <p class="lead">
                "Learn a puzzle one idea at a time, and come back for a new one each day."
            </p>
            <DayStrip />
            <MistakesLink />
            <ul class="paths">{rows.collect_view()}</ul>
            <RecentCard listing=Listing::Generated />
        </div>
    }
}

#[component]
fn MistakesLink() -> impl IntoView {
    let commonest = use_app().saves.select(|saves| {
        records::habits(saves).first().map(|habit| match habit.due {
            Some(_) => format!("{}, in {}", habit.kind.name, habit.puzzle.name()),
            None => "All learnt".into(),
        })
    });
    view! {
        <Show when=move || commonest.read().is_some()>
            <a class="card way" href=Route::Mistakes.to_string()>
                <span>
                    <h2>"Your mistakes"</h2>
                    <span class="onward">{commonest} <Icon name="arrow" /></span>
                </span>
            </a>
        </Show>
    }
}

#[component]
fn Row(kind: &'static Kind) -> impl IntoView {
    let records = use_app()
        .saves
        .select(move |saves| records::of(saves, kind));
    let progress = move || {
        let climbed = Rung::all_of(kind).filter(|&rung| records.read().has_climbed(rung));
        match climbed.count() {
            0 => format!("Learn it in {} lessons", kind.ladder.len()),
            climbed => format!("{climbed} of {} lessons done", kind.ladder.len()),
        }
    };
    view! {
        <li class="card">
            <a class="way" href=Route::Path(kind).to_string()>
                <Thumbnail drawing=kind.preview() />
                <span>
                    <h2>{kind.name()}</h2>
                    <span class="onward">{progress} <Icon name="arrow" /></span>
                </span>
            </a>
        </li>
    }
}
