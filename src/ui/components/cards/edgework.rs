//! The edgework that the open puzzle uses, and a field for each piece that it lacks.

use leptos::prelude::*;

use crate::play::edgework::{self, Piece};
use crate::play::prose::capitalised;
use crate::play::puzzle::Kind;
use crate::solver::bomb::Bomb;
use crate::ui::components::controls::{Field, verbatim};
use crate::ui::components::messages::Complaint;
use crate::ui::hooks::use_draft;
use crate::ui::state::{use_desk, use_focus};

#[component]
pub(super) fn Edgework(kind: &'static Kind) -> impl IntoView {
    let desk = use_desk();
    let bomb = desk.session(|session| *session.game().bomb());
    let canonical = move || Some(bomb.get().to_string()).filter(|text| !text.is_empty());
    let has_own_bomb =
        desk.session(|session| session.own_bomb().is_some() && !session.is_generated());
    let summary = move || {
        view! {
            <Show when=move || canonical().is_some()>
                <p class="summary">"Bomb " <b>{move || edgework::summary(&bomb.get())}</b></p>
            </Show>
        }
    };
    let details = move || {
        view! {
            <Show when=move || has_own_bomb.get() fallback=summary>
                <OwnBomb bomb />
            </Show>
            {kind.needs.iter().map(|&piece| view! { <PieceField piece bomb /> }).collect_view()}
        }
    };
    view! {
        <div class="edgework" data-bomb=canonical>
            {(!kind.needs.is_empty()).then(details)}
        </div>
    }
}

/// Edgework that came with a link or an example.
#[component]
fn OwnBomb(bomb: Memo<Bomb>) -> impl IntoView {
    let desk = use_desk();
    let text = desk.session(|session| session.own_bomb().unwrap_or_default().to_owned());
    let players = desk.select(|desk| edgework::read(desk.bomb()).0);
    let differs = move || players.get().serial.is_some() && players.get() != bomb.get();
    let set = move |text: Option<&str>| desk.act(|session| session.set_own_bomb(text));
    view! {
        <div class="row own-bomb">
            <Field label="Its bomb">
                <input
                    {..verbatim()}
                    prop:value=text
                    on:input:target=move |event| set(Some(&event.target().value()))
                />
            </Field>
            <button class="quiet" on:click=move |_| set(None)>
                "Use my bomb"
            </button>
        </div>
        <Show when=differs>
            <p class="note">"This puzzle came with its own bomb, which is not yours."</p>
        </Show>
    }
}

#[component]
fn PieceField(piece: Piece, bomb: Memo<Bomb>) -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    let draft = use_draft(Memo::new(move |_| piece.text(&bomb.get())));
    let supply = move |event| {
        let text = event_target_value(&event);
        let problem = desk.update(|desk| desk.supply(piece, &text)).err();
        if piece == Piece::Serial && problem.is_none() {
            focus.move_on_to(focus.field_for(Piece::Ports));
        }
        let is_begun = !text.trim().is_empty();
        draft.keep(text, problem.filter(|_| is_begun));
    };
    // It stays once it has been typed in, since the first digit of a port count is one too.
    let is_shown = move || draft.is_typed() || piece.is_missing(&bomb.get());

    view! {
        <Show when=is_shown>
            <div class="ask">
                <Field label=capitalised(piece.name())>
                    <input
                        node_ref=focus.field_for(piece)
                        {..verbatim()}
                        prop:value=move || draft.text()
                        on:input=supply
                    />
                </Field>
                <Complaint problem=Signal::derive(move || draft.problem()) />
            </div>
        </Show>
    }
}
