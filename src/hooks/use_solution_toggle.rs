use crate::state::{use_desk, use_focus};
use play::app::session::Session;

/// Shows or hides the solution. The next keys then go through its read-back, or into the edgework
/// that it still needs.
pub(crate) fn use_solution_toggle() -> impl Fn() + Copy + Send + Sync {
    let desk = use_desk();
    let focus = use_focus();
    move || {
        desk.act(Session::toggle_solution);
        let is_read = desk.peek(|desk| desk.session().game().readout().is_some());
        let is_played = desk
            .peek(|desk| desk.session().is_generated() && !desk.session().read_back().is_empty());
        match desk.peek(|desk| desk.session().missing_piece()) {
            Some(piece) if is_read => focus.go_to_field(focus.field_for(piece)),
            // A generated puzzle's solution plays on the board, so that is where to look.
            _ if is_played => {
                focus.go_to_read_back();
                focus.scroll_to_board();
            }
            // The board first, so that as much of it as fits stays above the line.
            _ => {
                focus.scroll_to_board();
                focus.go_and_scroll_to_read_back();
            }
        }
    }
}
