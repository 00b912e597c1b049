//! The way into today's puzzle, with its streak.

use leptos::prelude::*;

use crate::components::{Icon, StartLink};
use crate::state::use_app;
use play::app::records;
use play::app::route::Route;
use play::practice::{Day, Records};
use play::puzzle::kind::Kind;
use solver::text::prose::{clock, count};

#[component]
pub(super) fn DailyLink(
    kind: &'static Kind,
    today: Memo<Day>,
    records: Memo<Records>,
) -> impl IntoView {
    // A puzzle that was won before its day counts only once it has been opened on that day.
    let score = move || {
        let records = records.read();
        let today = today.get();
        records
            .score_on(today)
            .filter(|_| records.counts_for_streak(today))
    };
    let is_under_way = use_app()
        .saves
        .select(move |saves| records::is_daily_under_way(saves, kind, today.get()));
    let label = move || match score() {
        Some(score) => format!("Today's puzzle: {}", clock(score.seconds)),
        None if is_under_way.get() => "Today's puzzle: go on".into(),
        None => "Today's puzzle".into(),
    };
    let streak = move || {
        let days = records.read().streak(today.get());
        (days > 0).then(|| format!("Streak: {}", count(days, "day")))
    };
    view! {
        <div class="row daily">
            <StartLink route=Signal::derive(move || Route::daily(kind, today.get())) attr:class="button">
                {move || score().map(|_| view! { <Icon name="check" /> })}
                {label}
            </StartLink>
            <span class="muted">{streak}</span>
        </div>
    }
}
