//! The way into generated puzzles.

use leptos::prelude::*;

use crate::play::puzzle::Kind;
use crate::play::puzzles::PUZZLES;
use crate::play::route::Route;
use crate::ui::components::Tile;
use crate::ui::components::cards::{Listing, RecentCard};

#[component]
pub(crate) fn PracticePage() -> impl IntoView {
    let tile = |kind: &'static Kind| {
        view! {
            <Tile kind route=Route::practice(kind)>
                <a class="button primary" href=Route::practice(kind).to_string()>
                    "Practise"
                </a>
            </Tile>
        }
    };
    view! {
        <div class="home">
            <h1>"Practice"</h1>
            <p class="lead">
                "Generated puzzles, against the clock. Your bomb stays as it is."
            </p>
            <ul class="puzzles">{PUZZLES.iter().copied().map(tile).collect_view()}</ul>
            <RecentCard listing=Listing::Generated />
        </div>
    }
}
