//! The bomb's edgework, as one line or as a form, and what has been understood of it.

use leptos::either::EitherOf3;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::events::key_press;
use crate::components::controls::{IconButton, aria, verbatim};
use crate::components::messages::ProblemText;
use crate::components::piece_field::PieceField;
use crate::hooks::{on_change, use_draft};
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::app::rail;
use play::bomb::Bomb;
use play::workspace::entry;
use solver::edgework::Piece;
use solver::text::edgework;
use solver::text::prose::list;

const GUIDE: &str = "Enter it as you hear it, or paste the line from Twitch Plays.";

#[component]
pub(super) fn EdgeworkCard(title: Memo<String>) -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let bomb = app.bombs.select(|bombs| bombs.shown().clone());
    let id = app.bombs.select(|bombs| bombs.shown().id);
    let shows_form = RwSignal::new(false);
    on_change(id, move || shows_form.set(false));
    // It runs on `change` too, which settles a count that was shortened by erasing.
    let retype = move |event: Event| {
        app.update(|app| actions::bomb::set_edgework(app, &event_target_value(&event)))
    };
    // The next keys are a puzzle's, and a stray digit here would pass for a port count.
    let leave_on_enter = move |event: KeyboardEvent| {
        let press = key_press(&event);
        if press.key == "Enter" && press.is_plain() {
            event.prevent_default();
            focus.go_to_readout();
        }
    };

    view! {
        <div class="card bomb">
            <header>
                <h2>{title}</h2>
                <button
                    class="quiet"
                    aria-expanded=move || aria(shows_form.get())
                    on:click=move |_| shows_form.set(!shows_form.get())
                >
                    {move || if shows_form.get() { "Close form" } else { "Form" }}
                </button>
            </header>
            <input
                node_ref=focus.bomb
                id="bomb"
                aria-label="Bomb"
                aria-describedby="understood"
                aria-invalid=move || aria(bomb.read().line.problem().is_some())
                placeholder="G82DR9 3B 2H [DVI, RJ]"
                {..verbatim()}
                prop:value=move || bomb.read().line.text().to_owned()
                on:input=retype
                on:change=retype
                on:keydown=leave_on_enter
            />
            <Understood bomb />
            <Show when=move || shows_form.get()>
                <Form bomb />
            </Show>
            <div class="counters">
                <Counter piece=Piece::Strikes label="Strikes" noun="strike" />
                <Counter piece=Piece::Solved label="Solved" noun="solved module" />
            </div>
        </div>
    }
}

#[component]
fn Understood(bomb: Memo<Bomb>) -> impl IntoView {
    let app = use_app();
    let reading = move || {
        let bomb = bomb.read();
        // The serial number is the card's title.
        let mut known = bomb.edgework();
        known.serial = None;
        let summary = edgework::summary(&known);
        match bomb.line.problem().cloned() {
            Some(problem) => EitherOf3::A(view! { <ProblemText problem attr:class="mistake" /> }),
            None if bomb.line.text().trim().is_empty() => EitherOf3::B(view! { <p>{GUIDE}</p> }),
            None => EitherOf3::C(view! { <p>{summary}</p> }),
        }
    };
    let ignored = move || {
        let words = list(
            bomb.read()
                .line
                .ignored()
                .iter()
                .map(|word| format!("“{word}”")),
        );
        (!words.is_empty()).then(|| view! { <p class="ignored">"Ignored: " {words}</p> })
    };
    let questions = move || {
        let bomb = bomb.read();
        let doubt = bomb
            .line
            .doubt_in(&Piece::ALL)
            .map(|doubt| doubt.text.clone());
        let all = doubt
            .into_iter()
            .chain(edgework::warnings(&bomb.edgework(), &Piece::ALL));
        all.map(|text| view! { <p class="question">{text}</p> })
            .collect_view()
    };
    view! {
        <div id="understood" aria-live="polite">
            {reading}
            {questions}
            {ignored}
        </div>
        <ShowLet some=move || bomb.read().address_seed let:seed>
            <p class="badge">
                "Seed " {seed} ", from the link"
                <IconButton
                    icon="close"
                    label="Clear the seed"
                    on:click=move |_| app.update(actions::bomb::clear_address_seed)
                />
            </p>
        </ShowLet>
    }
}

#[component]
fn Form(bomb: Memo<Bomb>) -> impl IntoView {
    let field = move |piece: Piece| {
        let draft = use_draft(Memo::new(move |_| bomb.read().line.draft(piece)));
        // Here the field holds the plates too.
        let label = (piece == Piece::Ports).then_some("ports");
        view! { <PieceField piece label draft /> }
    };
    let has_counter = |piece: &Piece| matches!(piece, Piece::Strikes | Piece::Solved);
    let pieces = Piece::ALL.into_iter().filter(|piece| !has_counter(piece));
    view! { <div class="form">{pieces.map(field).collect_view()}</div> }
}

#[component]
fn Counter(piece: Piece, label: &'static str, noun: &'static str) -> impl IntoView {
    let app = use_app();
    let counted = app.select(move |app| rail::counter(app, piece));
    let is_missing = app.open.select(move |open| {
        open.as_ref()
            .is_some_and(|open| entry::missing(open.workspace()).contains(&piece))
    });
    let number = move || {
        if is_missing.get() {
            "?".into()
        } else {
            counted.get().to_string()
        }
    };
    let count = move |by| app.update(|app| actions::bomb::count(app, piece, by));
    view! {
        <div class="counter" role="group" aria-label=label>
            <span>{label} " " <b>{number}</b></span>
            <IconButton icon="less" label=format!("One {noun} fewer") on:click=move |_| count(-1) />
            <IconButton icon="new" label=format!("One more {noun}") on:click=move |_| count(1) />
        </div>
    }
}
