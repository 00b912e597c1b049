use leptos::prelude::*;

use crate::browser::element::after_render;
use crate::state::{use_app, use_focus, use_preferences};
use play::workspace::Workspace;
use play::workspace::answer;
use play::workspace::entry;
use solver::edgework::Piece;

/// Puts the focus where the next keys belong: where typing stopped, in the read-back, in a puzzle
/// that is being entered, or else on the board.
pub(crate) fn use_work_focus() -> impl Fn() + Copy + Send + Sync {
    let app = use_app();
    let focus = use_focus();
    let has_mouse = use_preferences().has_mouse;
    move || match app.peek(|app| app.workspace().map_or(Next::Board, Next::of)) {
        Next::Typing => after_render(move || {
            if has_mouse.get_untracked() {
                focus.go_to_end_of_readout();
            } else {
                // A field would bring up the screen's keyboard, so it waits for a first key.
                focus.go_to_page();
            }
        }),
        Next::ReadBack => focus.go_to_read_back(),
        Next::Edgework(piece) if has_mouse.get_untracked() => {
            after_render(move || focus.go_to_field(focus.field_for(piece)));
        }
        Next::Entry { is_begun } if has_mouse.get_untracked() => focus.go_to_entry(is_begun),
        _ => focus.go_to_board(),
    }
}

/// What the player has to do next.
enum Next {
    Typing,
    ReadBack,
    Edgework(Piece),
    Entry { is_begun: bool },
    Board,
}

impl Next {
    fn of(workspace: &Workspace) -> Self {
        let is_being_entered = entry::is_being_entered(workspace);
        // The edgework is all that there is to enter of a puzzle with no readout, and an answer that
        // has been asked for waits on nothing else.
        let needs_edgework =
            !workspace.kind.has_readout() || (workspace.is_revealed() && !is_being_entered);
        match entry::missing_piece(workspace) {
            _ if entry::is_being_typed(workspace) => Self::Typing,
            _ if !answer::lines(workspace).is_empty() => Self::ReadBack,
            Some(piece) if needs_edgework => Self::Edgework(piece),
            _ if is_being_entered => Self::Entry {
                is_begun: !entry::is_blank(workspace),
            },
            _ => Self::Board,
        }
    }
}
