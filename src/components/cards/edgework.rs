//! The edgework that the open puzzle uses, and a field for each piece that it lacks.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::components::controls::{Field, verbatim};
use crate::components::messages::Complaint;
use crate::components::piece_field::PieceField;
use crate::hooks::{use_draft, use_work_focus};
use crate::state::use_puzzle;
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::puzzle::kind::Kind;
use play::workspace::entry;
use solver::edgework::{Edgework, Piece};
use solver::text::edgework;

#[component]
pub(crate) fn PuzzleEdgework(kind: &'static Kind) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let edgework = puzzle.select(|workspace| workspace.game().edgework().clone());
    // One field for the widget takes the place of one for each count that it could change.
    let can_uncover = app.bombs.select(|bombs| bombs.shown().line.can_uncover());
    let is_covered = Memo::new(move |_| {
        let missing = puzzle.missing.read();
        can_uncover.get() && missing.iter().filter(|piece| piece.is_widget()).count() > 1
    });
    let basics = move || Some(edgework.read().basics().to_string()).filter(|text| !text.is_empty());
    let details = move || {
        view! {
            <Show when=move || basics().is_some()>
                <p class="summary">"Bomb " <b>{move || edgework::summary_for(kind.descriptor.needs, &edgework.read())}</b></p>
            </Show>
            <Show when=move || is_covered.get()>
                <CoveredWidget />
            </Show>
            {Piece::in_asking_order(kind.descriptor.needs)
                .map(|piece| view! { <NeededPiece kind piece edgework is_covered /> })
                .collect_view()}
        }
    };
    view! {
        <div
            class="edgework"
            data-bomb=basics
            data-edgework=move || basics().map(|_| edgework.read().to_string())
        >
            {(!kind.descriptor.needs.is_empty()).then(details)}
        </div>
    }
}

#[component]
fn NeededPiece(
    kind: &'static Kind,
    piece: Piece,
    edgework: Memo<Edgework>,
    is_covered: Memo<bool>,
) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let focus = use_focus();
    let typed = app
        .bombs
        .select(move |bombs| bombs.shown().line.draft(piece));
    let draft = use_draft(Memo::new(move |_| {
        let edgework = edgework.read();
        match piece.value(&edgework) {
            // A bare count of the ports is no value for their plates.
            Some(_) if piece.is_missing(&edgework) => String::new(),
            Some(value) => value,
            None => typed.get(),
        }
    }));
    // Only a serial number has a fixed length, which tells when the player has finished typing it.
    let move_on = Callback::new(move |()| {
        if let [Piece::Serial, next, ..] = *kind.descriptor.needs
            && piece == Piece::Serial
        {
            focus.move_on_to(focus.field_for(next));
        }
    });
    // The time left has no counter to keep it up to date, so its field always shows.
    let goes_stale =
        puzzle.select(move |workspace| piece == Piece::Left && entry::rests_on_the_time(workspace));
    // A field stays once it has been typed in, or it would go at the 1 of a port count of 12.
    let is_missing = move || puzzle.missing.read().contains(&piece);
    let is_asked = move || is_missing() && !(piece.is_widget() && is_covered.get());
    let is_shown = move || draft.is_typed() || is_asked() || goes_stale.get();
    let give_none = move |_| {
        _ = app.update(|app| actions::bomb::supply(app, piece, "0"));
        draft.discard();
        focus.go_to_read_back();
    };
    let next_on_enter = move |event: KeyboardEvent| {
        let next = puzzle.peek(entry::missing_piece);
        if let Some(next) = next.filter(|&next| event.key() == "Enter" && next != piece) {
            focus.go_to_field(focus.field_for(next));
        }
    };
    view! {
        <Show when=is_shown>
            <PieceField piece draft input=focus.field_for(piece) on_understood=move_on on:keydown=next_on_enter />
        </Show>
        <Show when=move || piece == Piece::Solved && is_missing()>
            <button class="none-solved" on:click=give_none>
                "None solved"
                <kbd aria-hidden="true">"0"</kbd>
            </button>
        </Show>
    }
}

/// A field that takes a widget only once it is whole, since `DVI` is a plate and `DVI RJ` another.
#[component]
fn CoveredWidget() -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let go_to_work = use_work_focus();
    let problem = RwSignal::new(None);
    let uncover = move |text: String| {
        let outcome = app.update(|app| actions::bomb::uncover(app, &text));
        if outcome.is_ok() {
            go_to_work();
        }
        _ = problem.try_set(outcome.err());
    };
    let uncover_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            uncover(event_target_value(&event));
        }
    };
    let first_missing = puzzle
        .missing
        .get_untracked()
        .into_iter()
        .find(|piece| piece.is_widget());
    view! {
        <div class="piece">
            <Field label="Covered widget">
                <input
                    node_ref=use_focus().field_for(first_missing.unwrap_or(Piece::Batteries))
                    {..verbatim()}
                    on:change=move |event| uncover(event_target_value(&event))
                    on:keydown=uncover_on_enter
                />
            </Field>
            <p class="muted">"For example *BOB, [DVI, RJ], 2B, or “other” for anything else."</p>
            <Complaint problem />
        </div>
    }
}
