//! The player's times at each level of a puzzle.

use leptos::prelude::*;

use crate::components::cards::Card;
use crate::state::use_app;
use play::app::actions;
use play::app::records;
use play::practice::{Plot, Records, Score, Standing};
use play::puzzle::kind::Kind;

#[component]
pub(super) fn RecordsCard(kind: &'static Kind, records: Memo<Records>) -> impl IntoView {
    let app = use_app();
    let standings = app
        .saves
        .select(move |saves| records::standings(saves, kind));
    let is_empty = move || standings.read().is_empty();
    let actions = move || {
        view! {
            <Show when=move || !is_empty()>
                <button class="quiet" on:click=move |_| app.update(|app| actions::practice::clear_times(app, kind))>
                    "Clear times"
                </button>
            </Show>
        }
    };
    let levels = move || {
        let level = |standing| view! { <Level standing /> };
        standings.get().into_iter().map(level).collect_view()
    };
    view! {
        <Card name="records" title="Records" actions>
            <p class="muted" hidden=move || !is_empty()>
                "Your times show here, level by level."
            </p>
            {levels}
            <Show when=move || records.read().has_cleared_times()>
                <button on:click=move |_| app.update(|app| actions::practice::bring_back_times(app, kind))>
                    "Bring back the cleared times"
                </button>
            </Show>
        </Card>
    }
}

#[component]
fn Level(standing: Standing) -> impl IntoView {
    let row = |term: &'static str, score: Score| {
        view! {
            <li>
                <span class="muted">{term}</span>
                {score.to_string()}
            </li>
        }
    };
    let best = standing.best().map(|score| row("Best", score));
    let latest = standing.scores.first().map(|&score| row("Latest", score));
    let plot = Plot::of(&standing.scores);
    view! {
        <section class="level">
            <h3>{standing.title}</h3>
            <ul class="scores">{best} {latest}</ul>
            <svg
                class="plot"
                role="img"
                aria-label=plot.spoken
                viewBox=Plot::VIEW_BOX
                preserveAspectRatio="none"
            >
                <path d=plot.unaided />
                <path class="helped" d=plot.helped />
            </svg>
            <small class="muted">{plot.caption}</small>
        </section>
    }
}
