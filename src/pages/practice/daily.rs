//! The way into one puzzle of today's, with the streak.

use leptos::prelude::*;

use crate::components::{Icon, StartLink, Streak};
use crate::hooks::{use_dailies, use_today};
use crate::state::use_app;
use play::app::records;
use play::app::route::Route;
use play::puzzle::kind::Kind;
use solver::text::prose::clock;

#[component]
pub(super) fn DailyLink(kind: &'static Kind) -> impl IntoView {
    let (today, dailies) = (use_today(), use_dailies());
    let score = move || dailies.read().score(kind, today.get());
    let is_under_way = use_app()
        .saves
        .select(move |saves| records::is_daily_under_way(saves, kind, today.get()));
    let label = move || match score() {
        Some(score) => format!("Today's puzzle: {}", clock(score.seconds)),
        None if is_under_way.get() => "Today's puzzle: continue".into(),
        None => "Today's puzzle".into(),
    };
    view! {
        <div class="row daily">
            <StartLink route=Signal::derive(move || Route::daily(kind, today.get())) attr:class="button">
                {move || score().map(|_| view! { <Icon name="check" /> })}
                {label}
            </StartLink>
            <Streak dailies />
        </div>
    }
}
