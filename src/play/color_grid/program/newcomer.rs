//! A size at which someone new to The Program can see it win.

use crate::play::color_grid::{Edit, Setup, setup_of};
use crate::play::desk::Desk;

/// Grid #2213's rules, at a size that The Program can finish.
const SMALL_RULES: &str = "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

pub(crate) fn shrink(desk: &mut Desk) {
    Edit::Rules(SMALL_RULES.parse().expect("these rules are valid")).make(desk);
}

/// Only rules that the studio opened with are changed, and none of the player's choosing.
pub(in crate::play::color_grid) fn shrink_for_a_newcomer(desk: &mut Desk) {
    let (session, usual) = (desk.session(), Setup::default());
    let is_linked = session
        .origin
        .as_ref()
        .is_some_and(|link| link.get("rules").is_some());
    let is_usual = |setup: &Setup| {
        setup.rules == usual.rules && setup.pins == usual.pins && !setup.design.is_asked()
    };
    let is_untouched = !session.game().can_undo() && !session.game().can_redo();
    if setup_of(session).is_some_and(is_usual) && is_untouched && !is_linked {
        shrink(desk);
        desk.tell("The grid is now 8×16, which The Program can finish. Undo restores 16×32.");
    }
}
