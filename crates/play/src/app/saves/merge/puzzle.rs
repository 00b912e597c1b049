//! Two copies of one puzzle, each changed in its own browser or tab.

use crate::app::saves::damage::load_game;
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
    let includes =
        |whole, part: &Save| Some(load_game(kind, whole).ok()?.moves().include(&part.game));
    let is_later = save.summary.updated > stored.summary.updated;
    match (includes(save, stored)?, includes(stored, save)?) {
        // Only Undo or Redo sets them apart.
        (true, true) => Some(is_later),
        // The reply Another module takes moves back for good, and may have been given since.
        (true, false) if !is_later && save.summary.is_in_question() => None,
        (true, false) => Some(true),
        (false, true) => Some(false),
        (false, false) => None,
    }
}

/// Adds what is in no move: the counts, and a module's name, number, presses and Solved mark.
/// None if those presses or that mark were for another readout.
fn with_notes(leader: &Summary, follower: &Summary) -> Option<Summary> {
    let mut summary = leader.clone();
    summary.attempt.merge(&follower.attempt);
    let (Some(module), Some(other)) = (&mut summary.module, &follower.module) else {
        return Some(summary);
    };
    let follower_is_later = follower.updated > leader.updated;
    let (times, others) = (&mut module.noted, other.noted);
    take(
        (&mut module.name, &mut times.name),
        (&other.name, others.name),
        follower_is_later,
    );
    take(
        (&mut module.number, &mut times.number),
        (&other.number, others.number),
        follower_is_later,
    );
    let takes_mark = take(
        (&mut module.is_done, &mut times.solved),
        (&other.is_done, others.solved),
        follower_is_later,
    );
    let presses = (&mut summary.place.progress, &mut times.presses);
    let takes_presses = take(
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
    let is_same_readout = leader.readout == follower.readout && module.replaced == other.replaced;
    (is_same_readout || !(takes_mark || takes_presses)).then_some(summary)
}

/// Takes the other note if it was changed later, and tells whether it did. Version 2 kept no
/// times: there any note comes before none, and then that of the later save.
fn take<T: Clone + Default + PartialEq>(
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
