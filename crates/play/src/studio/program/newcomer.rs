//! A size at which someone new to The Program can see it win.

use crate::storage::Store;
use crate::studio::edit::Edit;
use crate::studio::gallery::Gallery;
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use solver::color_grid::Rules;

/// Grid #2213's rules, at a size that The Program can finish.
const SMALL_RULES: &str = "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

pub fn small_rules() -> Rules {
    SMALL_RULES.parse().expect("these rules are valid")
}

/// Makes the grid smaller, but only for the rules that the studio opened with.
pub(crate) fn shrink_for_a_newcomer(studio: &mut StudioState, store: &Store) {
    let usual = Setup::default();
    let is_linked = studio
        .link
        .as_ref()
        .is_some_and(|link| link.get("rules").is_some());
    let is_usual = |setup: &Setup| {
        setup.rules == usual.rules && setup.pins == usual.pins && !setup.design.is_asked()
    };
    let moves = studio.workspace.game().moves();
    let is_untouched = !moves.can_undo() && !moves.can_redo();
    // Asking for candidates, or starring one, is no move but fills the gallery.
    let has_candidates = || !Gallery::load(store).listed(None).is_empty();
    if is_usual(studio.setup()) && is_untouched && !is_linked && !has_candidates() {
        studio.edit([Edit::Rules(small_rules())]);
    }
}
