//! What only a generated puzzle has: its settings, its clock and its strikes.

use std::time::Duration;

use leptos::prelude::*;

use crate::play::desk::Desk;
use crate::play::prose::{clock, count};
use crate::play::puzzle::Setting;
use crate::play::session::Session;
use crate::ui::app::app;
use crate::ui::widgets::{Button, sprite};

#[component]
pub(super) fn Settings() -> impl IntoView {
    let app = app();
    let settings = app.desk.read_untracked().session().kind.settings;
    let choices = app.survey(Desk::choices);
    let select = move |(index, Setting { name, options }): (usize, &'static Setting)| {
        let chosen = move || choices.read().get(index).and_then(|&at| options.get(at).copied());
        view! {
            <label class="field">
                <span>{*name}</span>
                <select
                    prop:value=move || chosen().unwrap_or_default()
                    on:change=move |event| app.desk.write().choose(index, &event_target_value(&event))
                >
                    {options.iter().map(|&option| view! { <option selected=untrack(chosen) == Some(option)>{option}</option> }).collect_view()}
                </select>
            </label>
        }
    };
    view! {
        <div class="row">
            {settings.iter().enumerate().map(select).collect_view()}
            <Button
                label="Module controls"
                pressed=app.watch(|session| session.attempt().on_module)
                on=app.acting(|session| session.use_module_controls(!session.attempt().on_module))
            />
        </div>
    }
}

/// The clock, the strikes and the verdict, on the casing.
#[component]
pub(in crate::ui) fn Scoreboard() -> impl IntoView {
    let app = app();
    let (attempt, is_won) = (app.watch(Session::attempt), app.watch(Session::is_won));
    let is_generated = app.watch(Session::is_generated);
    let tick = move || {
        if app.desk.read_untracked().session().is_timed() && !document().hidden() {
            app.desk.write().tick();
        }
    };
    let timer = set_interval_with_handle(tick, Duration::from_secs(1));
    on_cleanup(move || _ = timer.map(|timer| timer.clear()));

    let strikes = Memo::new(move |_| attempt.get().strikes as usize);
    let scoreboard = move || {
        view! {
            <p class="clock" role="timer" aria-label="Time">{move || clock(attempt.get().seconds)}</p>
            <p class="verdict" aria-live="polite">
                {move || is_won.get().then(|| view! { <b class="solved">{sprite("check")} "Solved"</b> })}
                {move || (strikes.get() > 0).then(|| view! { <b class="strikes">{count(strikes.get(), "strike")}</b> })}
            </p>
        }
    };
    move || is_generated.get().then(scoreboard)
}
