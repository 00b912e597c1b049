use leptos::prelude::untrack;

use crate::state::use_focus;
use crate::state::use_puzzle;
use play::workspace::entry;
use play::workspace::reveal;

/// Shows or hides the solution. The next keys then go through its read-back, or into the edgework
/// that it still needs.
pub(crate) fn use_solution_toggle() -> impl Fn() + Copy + Send + Sync {
    let puzzle = use_puzzle();
    let focus = use_focus();
    move || {
        puzzle.act(reveal::toggle);
        let is_read = puzzle.peek(|workspace| workspace.game().readout().is_some());
        match puzzle.peek(entry::missing_piece) {
            _ if is_read && puzzle.peek(entry::is_in_question) => focus.scroll_to_alert(),
            Some(piece) if is_read => focus.go_to_field(focus.field_for(piece)),
            // A film takes the focus for itself.
            _ if untrack(|| puzzle.shows_film()) => {}
            // The board first, so that as much of it as fits stays above the line.
            _ => {
                focus.scroll_to_board();
                focus.go_and_scroll_to_read_back();
            }
        }
    }
}
