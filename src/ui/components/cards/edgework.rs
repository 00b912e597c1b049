//! The edgework that the open puzzle uses, and a field for each piece that it lacks.

use leptos::prelude::*;

use crate::play::kind::Kind;
use crate::solver::edgework::{Edgework, Piece};
use crate::text::edgework;
use crate::ui::components::piece_field::PieceField;
use crate::ui::hooks::use_draft;
use crate::ui::state::{use_desk, use_focus};

#[component]
pub(crate) fn PuzzleEdgework(kind: &'static Kind) -> impl IntoView {
    let edgework = use_desk().session(|session| session.game().edgework().clone());
    let basics = move || Some(edgework.read().basics().to_string()).filter(|text| !text.is_empty());
    let details = move || {
        view! {
            <Show when=move || basics().is_some()>
                <p class="summary">"Bomb " <b>{move || edgework::summary_for(kind.needs, &edgework.read())}</b></p>
            </Show>
            {kind.needs.iter().map(|&piece| view! { <NeededPiece kind piece edgework /> }).collect_view()}
        }
    };
    view! {
        <div
            class="edgework"
            data-bomb=basics
            data-edgework=move || basics().map(|_| edgework.read().to_string())
        >
            {(!kind.needs.is_empty()).then(details)}
        </div>
    }
}

#[component]
fn NeededPiece(kind: &'static Kind, piece: Piece, edgework: Memo<Edgework>) -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    let draft = use_draft(Memo::new(move |_| {
        // A bare count of the ports is no value for their plates.
        let edgework = edgework.read();
        let value = piece
            .value(&edgework)
            .filter(|_| !piece.is_missing(&edgework));
        value.unwrap_or_default()
    }));
    // Only a serial number has a fixed length, which tells when the player has finished typing it.
    let move_on = Callback::new(move |()| {
        if let [Piece::Serial, next, ..] = *kind.needs
            && piece == Piece::Serial
        {
            focus.move_on_to(focus.field_for(next));
        }
    });
    // The time left has no counter to keep it up to date, so its field always shows.
    let goes_stale =
        desk.session(move |session| piece == Piece::Left && session.rests_on_the_time());
    // A field stays once it has been typed in, or it would go at the 1 of a port count of 12.
    let is_shown =
        move || draft.is_typed() || desk.missing.read().contains(&piece) || goes_stale.get();
    view! {
        <Show when=is_shown>
            <PieceField piece draft input=focus.field_for(piece) on_understood=move_on />
        </Show>
    }
}
