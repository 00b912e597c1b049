//! The link to a module's puzzle, read or generated.

use super::{Workspace, entry};
use crate::bomb::LOGGED;
use crate::puzzle::mode::Mode;
use solver::text::link::Link;

/// The puzzle in full, for someone with another bomb and another release.
pub(crate) fn to_share(workspace: &Workspace) -> Link {
    let is_needed = !workspace.kind.descriptor.needs.is_empty();
    let edgework = Some(edgework(workspace)).filter(|text| is_needed && !text.is_empty());
    with_bomb(workspace, edgework)
}

/// The puzzle, with this as its `bomb`.
pub(crate) fn with_bomb(workspace: &Workspace, bomb: Option<String>) -> Link {
    let kind = workspace.kind;
    let game = workspace.game();
    // Until the player says that the new readout is this module's, the edgework goes with the old.
    let replaced = workspace
        .module()
        .and_then(|module| module.record.replaced.clone());
    let read = kind
        .has_readout()
        .then(|| replaced.unwrap_or_else(|| game.best_text()));
    let mut link = Link::to(kind.slug()).with("read", read);
    if let Some(module) = &kind.module {
        link = (module.extend_link)(game, link);
    }
    let link = link
        .with("bomb", bomb)
        .with(LOGGED, entry::disputed_answer(workspace));
    with_mode(workspace, link)
}

/// The edgework, with the counts that the puzzle is solved with.
pub(crate) fn edgework(workspace: &Workspace) -> String {
    let edgework = workspace.game().edgework();
    match workspace.module() {
        Some(module) => module.bomb().link_text(edgework.counts()),
        None => edgework.to_string(),
    }
}

/// Adds the mode, unless that is Read.
pub(crate) fn with_mode(workspace: &Workspace, link: Link) -> Link {
    let mode = Some(workspace.resting_mode()).filter(|&mode| mode != Mode::Read);
    link.with("mode", mode.map(Mode::name))
}
