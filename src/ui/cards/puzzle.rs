//! The puzzle as read or generated: its picture, its readout, and what is wrong with it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

use super::generated::Settings;
use crate::play::session::Session;
use crate::ui::address;
use crate::ui::app::app;
use crate::ui::board::{Shot, Thumbnail};
use crate::ui::bomb::PuzzleEdgework;
use crate::ui::clipboard::copy;
use crate::ui::widgets::{self, Button, Card, sprite};

#[component]
pub(in crate::ui) fn PuzzleCard() -> impl IntoView {
    let app = app();
    let is_generated = app.watch(Session::is_generated);
    let readout = app.watch(|session| session.game().readout());
    let share = move || {
        let link = app.desk.read_untracked().session().share();
        copy(app, "Link", address::absolute(&link));
    };
    let actions = move || {
        view! {
            <Button label="Share" icon="link" on=share />
            <Button label="New puzzle" icon="new" on=move || app.new_puzzle() />
        }
    };
    let text = move || match is_generated.get() {
        true => view! { <code class="readout">{readout}</code> <Settings /> }.into_any(),
        false => view! { <ReadoutField /> }.into_any(),
    };
    view! {
        <Card title="Puzzle" class="puzzle" actions>
            <div class="figure" data-readout=readout>
                <Thumbnail shot=Shot::AsRead />
                <div>{text} <Status /> <PuzzleEdgework /></div>
            </div>
        </Card>
    }
}

#[component]
fn ReadoutField() -> impl IntoView {
    let app = app();
    let text = app.watch(|session| session.game().text());
    let example = app.watch(|session| session.kind.example);
    let on_input = move |event: Event| {
        let how = event.dyn_ref().map(InputEvent::input_type).unwrap_or_default();
        app.entry.set_value("readout");
        app.act(|session| {
            session.retype(&event_target_value(&event), how.starts_with("insertFrom"))
        });
    };
    view! {
        <textarea
            id="readout"
            class="readout"
            aria-label="Readout"
            aria-describedby="status"
            rows="2"
            placeholder=example
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            prop:value=text
            on:input=on_input
        />
    }
}

#[component]
fn Status() -> impl IntoView {
    let app = app();
    let problem = app.watch(|session| session.problem().cloned());
    let is_asked = app.watch(Session::is_asked);
    let is_blank = app.watch(|session| session.game().text().trim().is_empty());
    let is_generated = app.watch(Session::is_generated);
    let warnings = app.watch(|session| session.game().warnings());
    let status = move || match problem.get() {
        Some(problem) if is_asked.get() => {
            view! { <p class="mistake" role="alert">{widgets::problem(problem)}</p> }.into_any()
        }
        Some(_) if is_blank.get() => {
            view! { <p class="muted">"Type it here or on the board, or click it in."</p> }
                .into_any()
        }
        Some(problem) => view! { <p>{widgets::problem(problem)}</p> }.into_any(),
        None if is_generated.get() || !warnings.read().is_empty() => ().into_any(),
        None => view! { <p class="good">{sprite("check")} "The module can show this puzzle"</p> }
            .into_any(),
    };
    let warned = move || {
        let lines = warnings.get().into_iter().map(|text| view! { <li>{text}</li> });
        (lines.len() > 0)
            .then(|| view! { <ul class="warnings" data-warning="">{lines.collect_view()}</ul> })
    };
    let example =
        move || view! { <Button label="Try an example" on=app.acting(Session::try_example) /> };
    view! {
        <div id="status" class="status">{status} {warned}</div>
        {move || is_blank.get().then(example)}
    }
}
