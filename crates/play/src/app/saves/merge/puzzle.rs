//! Two copies of one puzzle, each changed in its own browser or tab.

use crate::puzzle::kind::Kind;
use crate::storage::{Save, Summary};

/// One save with all that either has, which is the stored one if the other adds nothing. None if
/// each has work that the other lacks.
pub(super) fn merged(kind: &Kind, stored: &Save, other: &Save) -> Option<Save> {
    let other_leads = is_ahead(kind, other, stored)?;
    let (leader, follower) = if other_leads {
        (other, stored)
    } else {
        (stored, other)
    };
    let mut summary = with_notes(&leader.summary, &follower.summary)?;
    if other_leads || summary != stored.summary {
        // What was done with other edgework must stay with that edgework.
        if stored.summary.bomb() != other.summary.bomb() {
            return None;
        }
        summary.updated = stored.summary.updated.max(other.summary.updated);
    }
    Some(Save::new(summary, leader.game.clone()))
}

/// Whether a save's moves go on from those of the stored one. None if the two have parted.
fn is_ahead(kind: &Kind, save: &Save, stored: &Save) -> Option<bool> {
    if save.game.get() == stored.game.get() {
        return Some(false);
    }
    let (game, stored_game) = (save.load_game(kind).ok()?, stored.load_game(kind).ok()?);
    let (moves, stored_moves) = (game.moves(), stored_game.moves());
    let has_same_checkpoints = moves.checkpoints() == stored_moves.checkpoints();
    match (
        moves.include(&stored.game),
        stored_moves.include(&save.game),
    ) {
        // Only Undo or Redo sets them apart.
        (true, true) => Some(save.summary.updated > stored.summary.updated),
        (true, false) if has_wound_back(&stored.summary, &save.summary) => {
            has_same_checkpoints.then_some(false)
        }
        (false, true) if has_wound_back(&save.summary, &stored.summary) => {
            has_same_checkpoints.then_some(true)
        }
        (true, false) => Some(true),
        (false, true) => Some(false),
        (false, false) => None,
    }
}

/// Whether one copy's question has since had the reply Another module, which takes moves back.
fn has_wound_back(replied: &Summary, asked: &Summary) -> bool {
    let reply = replied.module.as_ref().map(|module| module.noted.reply);
    asked.is_in_question() && reply > Some(asked.updated)
}

/// Adds what is in no move: the counts, and a module's help, name, number, presses and Solved mark.
/// None if those presses or that mark were for another readout.
fn with_notes(leader: &Summary, follower: &Summary) -> Option<Summary> {
    let mut summary = leader.clone();
    summary.attempt.merge(&follower.attempt);
    let (Some(module), Some(other)) = (&mut summary.module, &follower.module) else {
        return Some(summary);
    };
    summary.place.assistance = leader.place.assistance.max(follower.place.assistance);
    let follower_is_later = follower.updated > leader.updated;
    let (times, others) = (&mut module.noted, other.noted);
    take_later(
        (&mut module.name, &mut times.name),
        (&other.name, others.name),
        follower_is_later,
    );
    take_later(
        (&mut module.number, &mut times.number),
        (&other.number, others.number),
        follower_is_later,
    );
    let takes_mark = take_later(
        (&mut module.is_done, &mut times.solved),
        (&other.is_done, others.solved),
        follower_is_later,
    );
    let presses = (&mut summary.place.progress, &mut times.presses);
    let takes_presses = take_later(
        presses,
        (&follower.place.progress, others.presses),
        follower_is_later,
    );
    if takes_mark {
        module.done_at = other.done_at;
    }
    if takes_presses {
        summary.place.choice = follower.place.choice;
    }
    // The reply Same module changes no move.
    if leader.readout == follower.readout && other.replaced.is_none() && others.reply > times.reply
    {
        (module.replaced, times.reply) = (None, others.reply);
    }
    let is_same_readout = leader.readout == follower.readout && module.replaced == other.replaced;
    (is_same_readout || !(takes_mark || takes_presses)).then_some(summary)
}

/// Takes the other note if it was changed later, and tells whether it did. Version 2 kept no
/// times: there any note comes before none, and then that of the later save.
fn take_later<T: Clone + Default + PartialEq>(
    (note, time): (&mut T, &mut u64),
    (other, others_time): (&T, u64),
    other_save_is_later: bool,
) -> bool {
    let own_rank = (*time, *note != T::default(), !other_save_is_later);
    let others_rank = (others_time, *other != T::default(), other_save_is_later);
    let is_due = other != note && others_rank > own_rank;
    if is_due {
        (*note, *time) = (other.clone(), others_time);
    }
    is_due
}
