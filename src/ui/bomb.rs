//! Where edgework is entered: in the header, and beside a puzzle that lacks a piece.

use leptos::prelude::*;

use super::app::app;
use super::widgets::{self, Button, Field};
use crate::play::desk::Desk;
use crate::play::edgework::{self, Piece};
use crate::play::problem::Problem;
use crate::play::prose::{count, join};
use crate::solver::bomb::Bomb;

/// "G82DR9 · 11 ports".
fn summary(bomb: &Bomb) -> String {
    let pieces = [
        bomb.serial.map(|serial| serial.to_string()),
        bomb.ports.map(|ports| count(ports as usize, "port")),
        bomb.unusual_seed().map(|seed| format!("rule seed {seed}")),
    ];
    join(pieces.iter().flatten(), " · ")
}

#[component]
pub(super) fn BombField() -> impl IntoView {
    let app = app();
    let text = app.survey(|desk| desk.bomb().to_owned());
    let can_restore = app.survey(Desk::can_restore);
    let seed = app.survey(|desk| {
        let bomb = edgework::read(desk.bomb()).0;
        bomb.rule_seed.or(desk.visit_seed()).filter(|&seed| seed != 1)
    });
    let reading = Memo::new(move |_| edgework::read(&text.read()));
    let verdict = move || match reading.get() {
        (_, Some(problem)) => widgets::problem(problem),
        (bomb, None) if bomb == Bomb::default() => {
            "The serial number, the port count and any rule seed, as in G82DR9 3 seed=5. The line \
             from Twitch Plays works too."
                .into_any()
        }
        (bomb, None) => summary(&bomb).into_any(),
    };
    view! {
        <div class="bomb" class:faulty=move || reading.read().1.is_some()>
            <div class="bomb-entry">
                <Field
                    label="Bomb"
                    id="bomb"
                    placeholder="serial, ports"
                    value=text
                    on=move |text: String| app.desk.write().set_bomb(&text)
                />
                // Safari does not focus a button on a click, so the panel would close under it.
                <div class="bomb-reading" on:mousedown=|event| event.prevent_default()>
                    <p aria-live="polite">{verdict}</p>
                    {move || can_restore.get().then(|| view! {
                        <Button label="Bring back what was cleared" on=app.doing(Desk::restore) />
                    })}
                </div>
            </div>
            {move || seed.get().map(|seed| view! { <span class="badge">{format!("Rule seed {seed}")}</span> })}
            <Button label="New bomb" class="quiet" on=app.doing(Desk::new_bomb) />
        </div>
    }
}

/// The edgework that the open puzzle uses, and a field for each piece that it lacks.
#[component]
pub(super) fn PuzzleEdgework() -> impl IntoView {
    let app = app();
    let bomb = app.watch(|session| *session.game().bomb());
    let needs = app.watch(|session| session.kind.needs);
    let own = app.watch(|session| session.own_bomb().unwrap_or_default().to_owned());
    let is_editable = app.watch(|session| {
        session.own_bomb().is_some() && !session.is_generated() && !session.kind.needs.is_empty()
    });
    let canonical = move || Some(bomb.read().to_string()).filter(|text| !text.is_empty());
    let own_field = move || {
        let set = move |text: String| app.act(|session| session.set_own_bomb(Some(&text)));
        view! {
            <Field label="Its own edgework" value=own on=set />
            <Button label="Use my bomb" class="quiet" on=app.acting(|session| session.set_own_bomb(None)) />
        }
    };
    view! {
        <div class="edgework" data-bomb=canonical>
            {move || is_editable.get().then(own_field)}
            {move || needs.get().iter().map(|&piece| view! { <Ask piece /> }).collect_view()}
            {move || {
                let shows = !needs.read().is_empty() && canonical().is_some();
                shows.then(|| view! { <p class="summary">"Bomb " <b>{summary(&bomb.read())}</b></p> })
            }}
        </div>
    }
}

/// Asks for one piece while it is missing. The field stays until it loses the focus, since the
/// first digit of a port count is a port count too.
#[component]
fn Ask(piece: Piece) -> impl IntoView {
    let app = app();
    let missing = app.watch(|session| session.missing_edgework());
    let has_focus = RwSignal::new(false);
    let is_shown = Memo::new(move |_| has_focus.get() || missing.read().contains(&piece));
    let field = move || {
        let (text, problem) = (RwSignal::new(String::new()), RwSignal::new(None::<Problem>));
        let supply = move |typed: String| {
            let outcome = app.desk.write().supply(piece, &typed);
            problem.set(outcome.err().filter(|_| !typed.is_empty()));
            text.set(typed);
        };
        let (label, placeholder) = match piece {
            Piece::Serial => ("Serial number", "AB1CD2"),
            Piece::Ports => ("Port count", ""),
        };
        view! {
            <div class="ask" on:focusin=move |_| has_focus.set(true) on:focusout=move |_| _ = has_focus.try_set(false)>
                <Field label placeholder value=text on=supply />
                <p aria-live="polite">{move || problem.get().map(widgets::problem)}</p>
            </div>
        }
    };
    move || is_shown.get().then(field)
}
