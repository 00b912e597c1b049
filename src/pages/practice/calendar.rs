//! One day's puzzles, over the calendar that leads to any other.

use leptos::either::Either;
use leptos::prelude::*;

use crate::components::{BackLink, DayStrip, IconButton, aria};
use crate::hooks::use_dailies;
use play::app::route::Route;
use play::practice::{Dailies, Day};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[component]
pub(crate) fn CalendarPage(day: Day) -> impl IntoView {
    view! {
        <div class="home practice">
            <BackLink route=Route::Practice label="Practice" />
            <h1 class="unseen">"Daily puzzles"</h1>
            <DayStrip day />
            <Calendar chosen=day />
        </div>
    }
}

#[component]
fn Calendar(chosen: Day) -> impl IntoView {
    let dailies = use_dailies();
    // Any day of the month that is shown.
    let shown = RwSignal::new(chosen);
    let around = move || shown.get().months_around();
    let later = move || Some(around()[1]).filter(|&first| first <= dailies.read().today);
    let days = move || {
        let day = |day| view! { <Date day is_chosen=day == chosen dailies /> };
        shown.get().month().into_iter().map(day).collect_view()
    };
    view! {
        <section class="card calendar" aria-label="Calendar">
            <header>
                <IconButton icon="back" label="Earlier month" on:click=move |_| shown.set(around()[0]) />
                <h2 aria-live="polite">{move || shown.get().month_in_words()}</h2>
                <IconButton
                    icon="forward"
                    label="Later month"
                    attr:aria-disabled=move || aria(later().is_none())
                    on:click=move |_| shown.set(later().unwrap_or(shown.get()))
                />
            </header>
            <div class="weekdays" aria-hidden="true">
                {WEEKDAYS.map(|name| view! { <span>{name}</span> })}
            </div>
            <ol>{days}</ol>
        </section>
    }
}

#[component]
fn Date(day: Day, is_chosen: bool, dailies: Memo<Dailies>) -> impl IntoView {
    let content = move || {
        let dailies = dailies.read();
        if day > dailies.today {
            return Either::Left(view! { <span class="muted">{day.number()}</span> });
        }
        let won = dailies.won_on(day);
        Either::Right(view! {
            <a
                href=Route::Day(day).to_string()
                class:in-streak=dailies.counts_for_streak(day)
                aria-current=is_chosen.then_some("date")
                aria-label=format!("{}, {} won", day.in_words(), dailies.tally(day))
            >
                {day.number()}
                <small>{(won > 0).then(|| format!("✓{won}"))}</small>
            </a>
        })
    };
    view! { <li style:grid-column=(day.weekday() + 1).to_string()>{content}</li> }
}
