use crate::play::session::Session;
use crate::ui::state::{use_desk, use_focus};

/// Shows or hides the solution. The next keys then go through its read-back, or into the edgework
/// that it still needs.
pub(crate) fn use_solution_toggle() -> impl Fn() + Copy + Send + Sync {
    let desk = use_desk();
    let focus = use_focus();
    move || {
        desk.act(Session::toggle_solution);
        let is_read = desk.peek(|desk| desk.session().game().readout().is_some());
        match desk.peek(|desk| desk.session().missing_piece()) {
            Some(piece) if is_read => focus.go_to_field(focus.field_for(piece)),
            _ => focus.turn_to_read_back(),
        }
    }
}
