//! The player's commonest kinds of mistake, each with a real one, and the way to practise them.

use leptos::prelude::*;

use crate::components::{BackLink, Thumbnail};
use crate::hooks::{use_shortcut, use_today};
use crate::state::use_app;
use play::app::route::Route;
use play::app::shortcut::Shortcut;
use play::app::{actions, records};
use play::practice::{Day, Habit};

/// How many kinds show until all are asked for.
const FIRST: usize = 6;

#[component]
pub(crate) fn MistakesPage() -> impl IntoView {
    let app = use_app();
    let habits = app.saves.select(records::habits);
    let today = use_today();
    let shows_all = RwSignal::new(false);
    use_shortcut(Shortcut::Undo, move || app.update(actions::undo::undo));
    let cards = move || {
        let most = if shows_all.get() { usize::MAX } else { FIRST };
        let card = |habit| view! { <HabitCard habit today /> };
        habits.get().into_iter().take(most).map(card).collect_view()
    };
    let has_more = move || !shows_all.get() && habits.read().len() > FIRST;
    let nothing_yet = || {
        view! {
            <p class="lead">
                "None yet. Mistakes from lessons, drills, timed puzzles, Check my work and some \
                 strikes in game logs show up here."
            </p>
            <a class="button primary way-on" href=Route::Practice.to_string()>
                "Pick a puzzle"
            </a>
        }
    };
    view! {
        <div class="home practice mistakes">
            <BackLink route=Route::Practice label="Practice" />
            <h1>"Your mistakes"</h1>
            <Show when=move || !habits.read().is_empty() fallback=nothing_yet>
                <p class="lead">
                    "Each one comes back after a day, then three days, then a week. Get it right all three times and you've learnt it."
                </p>
                <a class="button primary way-on" href=Route::Retry(None).to_string()>
                    "Practise these"
                </a>
                <ol class="habits">{cards}</ol>
                <div class="row">
                    <Show when=has_more>
                        <button on:click=move |_| shows_all.set(true)>
                            {move || format!("Show all {}", habits.read().len())}
                        </button>
                    </Show>
                    <button class="quiet end" on:click=move |_| app.update(actions::practice::clear_mistakes)>
                        "Clear mistakes"
                    </button>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn HabitCard(habit: Habit, today: Memo<Day>) -> impl IntoView {
    let (drawing, reason) = habit.example().unzip();
    let pip = |review| view! { <i class:right=review < habit.passed /> };
    let pips = (0..Habit::REVIEWS).map(pip).collect_view();
    let passed = format!("{} of {} reviews right", habit.passed, Habit::REVIEWS);
    let (kind, route) = (habit.kind, Route::retry(&habit));
    let place = format!("{} · {}", habit.puzzle.name(), habit.times());
    let habit = StoredValue::new(habit);
    view! {
        <li class="card habit" class:due=move || habit.read_value().is_due(today.get())>
            {drawing.map(|drawing| view! { <Thumbnail drawing /> })}
            <div class="about">
                <h2>{kind.name}</h2>
                <p class="muted">{place}</p>
                <p>{kind.tip}</p>
            </div>
            <p class="example muted">{reason.map(|reason| format!("The answer here: {reason}"))}</p>
            <div class="row">
                <p class="progress">
                    <span role="img" aria-label=passed>{pips}</span>
                    <b>{move || habit.read_value().schedule(today.get())}</b>
                </p>
                <a class="button end" href=route.to_string() aria-label=format!("Practise this: {}", kind.name)>
                    "Practise this"
                </a>
            </div>
        </li>
    }
}
