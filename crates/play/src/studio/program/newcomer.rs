//! A size at which someone new to The Program can see it win.

use crate::app::desk::Desk;
use crate::studio::edit::Edit;
use crate::studio::gallery::Gallery;
use crate::studio::session::setup_of;
use crate::studio::setup::Setup;
use solver::color_grid::Rules;

/// Grid #2213's rules, at a size that The Program can finish.
const SMALL_RULES: &str = "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

pub fn small_rules() -> Rules {
    SMALL_RULES.parse().expect("these rules are valid")
}

/// Makes the grid smaller, but only for the rules that the studio opened with.
pub(crate) fn shrink_for_a_newcomer(desk: &mut Desk) {
    let session = desk.session();
    let usual = Setup::default();
    let is_linked = session
        .origin
        .as_ref()
        .is_some_and(|link| link.get("rules").is_some());
    let is_usual = |setup: &Setup| {
        setup.rules == usual.rules && setup.pins == usual.pins && !setup.design.is_asked()
    };
    let is_untouched = !session.game().can_undo() && !session.game().can_redo();
    // Asking for candidates, or starring one, is no move but fills the gallery.
    let has_candidates = || !Gallery::load(&desk.store).listed(None).is_empty();
    if setup_of(session).is_some_and(is_usual) && is_untouched && !is_linked && !has_candidates() {
        Edit::Rules(small_rules()).make(desk);
    }
}
