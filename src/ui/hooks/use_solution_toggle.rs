use crate::play::session::Session;
use crate::ui::state::{use_desk, use_focus};

/// Shows or hides the solution. The next keys then go through its read-back.
pub(crate) fn use_solution_toggle() -> impl Fn() + Copy + Send + Sync {
    let desk = use_desk();
    let focus = use_focus();
    move || {
        desk.act(Session::toggle_solution);
        focus.go_to_read_back();
        focus.scroll_to_read_back();
    }
}
