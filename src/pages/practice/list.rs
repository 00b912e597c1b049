//! Each puzzle, with how far the player has come and today's puzzle.

use leptos::prelude::*;

use super::daily::DailyLink;
use crate::components::cards::{Listing, RecentCard};
use crate::components::{Icon, Thumbnail};
use crate::hooks::use_today;
use crate::state::use_app;
use play::app::puzzle_list::PUZZLES;
use play::app::records;
use play::app::route::Route;
use play::practice::{Day, Rung};
use play::puzzle::kind::Kind;

#[component]
pub(crate) fn PracticePage() -> impl IntoView {
    let today = use_today();
    let rows = PUZZLES.iter().map(|&kind| view! { <Row kind today /> });
    view! {
        <div class="home practice">
            <h1>"Practice"</h1>
            <p class="lead">
                "Learn a puzzle one idea at a time, and come back for a new one each day."
            </p>
            <ul class="paths">{rows.collect_view()}</ul>
            <RecentCard listing=Listing::Generated />
        </div>
    }
}

#[component]
fn Row(kind: &'static Kind, today: Memo<Day>) -> impl IntoView {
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
            <DailyLink kind today records />
        </li>
    }
}
