//! One day's puzzles in a strip, with how many are won and the streak.

use leptos::prelude::*;

use super::StartLink;
use super::controls::Icon;
use super::thumbnail::Thumbnail;
use crate::hooks::{use_dailies, use_today};
use crate::state::use_app;
use play::app::puzzle_list::PUZZLES;
use play::app::records;
use play::app::route::Route;
use play::practice::{Dailies, Day};
use play::puzzle::kind::Kind;
use solver::text::prose::{clock, count};

#[component]
pub(crate) fn DayStrip(
    /// The day of a page that has the calendar. With none it is today, whichever that now is.
    #[prop(optional)]
    day: Option<Day>,
) -> impl IntoView {
    let (today, dailies) = (use_today(), use_dailies());
    let has_calendar = day.is_some();
    let day = Memo::new(move |_| day.unwrap_or(today.get()));
    let title = move || {
        if day.get() == today.get() {
            "Today".into()
        } else {
            day.get().in_words()
        }
    };
    let tiles = PUZZLES
        .iter()
        .map(|&kind| view! { <Tile kind day dailies /> });
    let ways = move || {
        view! {
            <DueLink />
            <a class="button quiet" href=move || Route::Day(today.get()).to_string()>
                "Past days"
            </a>
        }
    };
    view! {
        <section class="card today" aria-label="Daily puzzles">
            <div class="row">
                <h2>{title}</h2>
                <b>{move || dailies.read().tally(day.get())}</b>
                <Streak dailies />
                <span class="row end">{(!has_calendar).then(ways)}</span>
            </div>
            <ul>{tiles.collect_view()}</ul>
        </section>
    }
}

#[component]
pub(crate) fn Streak(dailies: Memo<Dailies>) -> impl IntoView {
    let streak = move || {
        let days = dailies.with(|dailies| dailies.streak(dailies.today));
        (days > 0).then(|| format!("Streak: {}", count(days, "day")))
    };
    view! { <span class="muted">{streak}</span> }
}

/// The way to the mistakes that have come back for review, if any have.
#[component]
fn DueLink() -> impl IntoView {
    let today = use_today();
    let due = use_app().saves.select(move |saves| {
        let habits = records::habits(saves);
        habits
            .iter()
            .filter(|habit| habit.is_due(today.get()))
            .count()
    });
    view! {
        <Show when=move || due.get() != 0>
            <a class="button primary" href=Route::Mistakes.to_string()>
                {move || format!("Mistakes to review: {}", due.get())}
            </a>
        </Show>
    }
}

#[component]
fn Tile(kind: &'static Kind, day: Memo<Day>, dailies: Memo<Dailies>) -> impl IntoView {
    let score = Memo::new(move |_| dailies.read().score(kind, day.get()));
    let is_under_way = use_app()
        .saves
        .select(move |saves| records::is_daily_under_way(saves, kind, day.get()));
    let state = move || match score.get() {
        Some(score) => clock(score.seconds),
        None if is_under_way.get() => "Continue".into(),
        None => "Play".into(),
    };
    view! {
        <li class:won=move || score.get().is_some()>
            <StartLink route=Signal::derive(move || Route::daily(kind, day.get()))>
                <Thumbnail drawing=kind.preview() />
                <span class="name"><span class="unseen">"Daily "</span>{kind.name()}</span>
                <small>
                    {move || score.get().map(|_| view! { <Icon name="check" /> <span class="unseen">"won in "</span> })}
                    {state}
                </small>
            </StartLink>
        </li>
    }
}
