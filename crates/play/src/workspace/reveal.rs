//! Whether a puzzle's answer shows, or the player's own work in its place.

use super::{Workspace, entry, hand_work, own_work};
use crate::puzzle::board::Showing;
use crate::puzzle::mode::Mode;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reveal {
    Hidden,
    /// The player has hidden it or read their own work, so it no longer shows by itself.
    Dismissed,
    /// The player's own work is read back in its place.
    OwnWork,
    /// It shows whenever there is one.
    Shown {
        /// The mode that hiding it goes back to.
        from: Mode,
        /// What the board has of it, outside Read.
        showing: Showing,
        /// Whether it has shown by itself, and the player has yet to turn to it.
        is_unasked: bool,
    },
}

impl Reveal {
    pub(super) const UNASKED: Self = Self::Shown {
        from: Mode::Read,
        showing: Showing::Answer,
        is_unasked: true,
    };

    pub(super) fn asked(from: Mode) -> Self {
        Self::Shown {
            from,
            showing: Showing::Answer,
            is_unasked: false,
        }
    }

    pub(super) fn shown_from(self) -> Option<Mode> {
        match self {
            Self::Shown { from, .. } => Some(from),
            _ => None,
        }
    }

    pub(super) fn watch(&mut self, is_watching: bool) {
        if let Self::Shown {
            showing,
            is_unasked,
            ..
        } = self
        {
            *showing = if is_watching {
                Showing::Film
            } else {
                Showing::Answer
            };
            *is_unasked = false;
        }
    }
}

/// An answer that has just shown by itself is not hidden, since the player meant to ask for it.
/// Manual only has the player's own work in its place.
pub fn toggle(workspace: &mut Workspace) {
    let is_shown = if workspace.is_manual_only() {
        workspace.showing() == Showing::OwnWork
    } else {
        workspace.is_answering() && workspace.reveal != Reveal::UNASKED
    };
    if is_shown {
        workspace.hide();
    } else if workspace.is_manual_only() {
        own_work::read_back(workspace);
    } else {
        workspace.reveal();
    }
}

/// Shows the answer of a module that has just been read, and leaves the player typing.
pub(crate) fn show_unasked(workspace: &mut Workspace) {
    let is_due = workspace.module().is_some()
        && workspace.mode() == Mode::Read
        && workspace.reveal == Reveal::Hidden;
    if is_due && workspace.problem().is_none() && entry::warnings(workspace).is_empty() {
        set(workspace, Reveal::UNASKED);
        workspace.change_module(|module, _| module.is_new = false);
    }
}

/// Every change of what is read back comes through here, and Manual only lets no solution by.
pub(super) fn set(workspace: &mut Workspace, reveal: Reveal) {
    let is_solution = reveal.shown_from().is_some();
    if is_solution && workspace.is_manual_only() {
        return;
    }
    // An answer that is being put away can have changed while it showed.
    if is_solution || workspace.is_revealed() {
        hand_work::note_help(workspace);
    }
    workspace.reveal = reveal;
    workspace
        .change_module(|module, game| module.read_back.turn_to(reveal == Reveal::OwnWork, game));
}

pub(super) fn await_answer(workspace: &mut Workspace) {
    if !workspace.is_revealed() {
        set(workspace, Reveal::asked(workspace.mode()));
    }
}

pub(super) fn put_away(workspace: &mut Workspace) {
    match workspace.reveal {
        Reveal::Dismissed | Reveal::OwnWork => set(workspace, Reveal::Dismissed),
        _ => set(workspace, Reveal::Hidden),
    }
}
