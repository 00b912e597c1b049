use leptos::prelude::*;

use crate::browser::element::after_render;
use crate::state::{use_desk, use_focus, use_preferences};

/// Puts the focus where the next keys belong: where typing stopped, in the read-back, in a puzzle
/// that is being entered, or else on the board.
pub(crate) fn use_work_focus() -> impl Fn() + Copy + Send + Sync {
    let desk = use_desk();
    let focus = use_focus();
    let has_mouse = use_preferences().has_mouse;
    move || {
        let has_read_back = desk.peek(|desk| !desk.session().read_back().is_empty());
        let is_being_entered = desk.peek(|desk| desk.session().is_being_entered());
        let is_blank = desk.peek(|desk| desk.session().is_blank());
        // The edgework is all that there is to enter of a puzzle with no readout, and an answer that
        // has been asked for waits on nothing else.
        let missing = desk.peek(|desk| {
            let session = desk.session();
            let is_awaited = session.is_revealed() && !session.is_being_entered();
            session
                .missing_piece()
                .filter(|_| !session.kind.has_readout() || is_awaited)
        });
        if desk.peek(|desk| desk.session().is_being_typed()) {
            after_render(move || {
                if has_mouse.get_untracked() {
                    focus.go_to_end_of_readout();
                } else {
                    // A field would bring up the screen's keyboard, so it waits for a first key.
                    focus.go_to_page();
                }
            });
        } else if has_read_back {
            focus.go_to_read_back();
        } else if let Some(piece) = missing.filter(|_| has_mouse.get_untracked()) {
            after_render(move || focus.go_to_field(focus.field_for(piece)));
        } else if is_being_entered && has_mouse.get_untracked() {
            focus.go_to_entry(!is_blank);
        } else {
            focus.go_to_board();
        }
    }
}
