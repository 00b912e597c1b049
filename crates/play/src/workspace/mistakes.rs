//! Collects the mistakes that are made in a puzzle, for the app to store.
//!
//! One counts at once if the player is told of it. Against the clock they are not told, so it waits
//! in the attempt until the win or some help: the page of mistakes would give it away.

use super::{Workspace, overtaken};
use crate::practice::KEPT_OF_A_PUZZLE;
use crate::puzzle::training::Mistake;

/// A slip that is put right by the next move within this many seconds was only a slip of the hand.
const GRACE: u32 = 3;

#[derive(Default)]
pub(super) struct Collector {
    /// The slip that the last move left on the board, and the clock's time then.
    standing: Option<(Mistake, u32)>,
    /// Those that are ready to be stored.
    pub(super) found: Vec<Mistake>,
}

/// Follows a move in a generated puzzle that had not been won before it.
pub(super) fn note_move(workspace: &mut Workspace) {
    let slip = (workspace.kind.training.settled_slip)(workspace.game());
    if workspace.guided_lesson().is_some() {
        workspace.collector.found.extend(slip);
        return;
    }
    let standing = workspace.collector.standing.take();
    let now = workspace.change_attempt(|generated, _| {
        let attempt = &mut generated.attempt;
        if let Some((earlier, since)) = standing
            && (slip.as_ref() == Some(&earlier) || attempt.seconds >= since + GRACE)
            && !attempt.slips.contains(&earlier)
            && attempt.slips.len() < KEPT_OF_A_PUZZLE
        {
            attempt.slips.push(earlier);
        }
        attempt.seconds
    });
    workspace.collector.standing = slip.zip(now);
}

/// Takes the slip that help is about to name, unless the bomb's counts have made it one.
pub(super) fn note_help(workspace: &mut Workspace) {
    if workspace.is_won() {
        return;
    }
    let find = workspace.kind.training.slip;
    let then = overtaken::as_worked(workspace, |game| find(game));
    let slip = find(workspace.game()).filter(|now| {
        let is_same = |then: &Mistake| then.topic == now.topic && then.spot == now.spot;
        then.iter().all(|then| then.as_ref().is_some_and(is_same))
    });
    workspace.collector.found.extend(slip);
    release(workspace);
}

/// The mistakes that are ready to be stored. Each is given once.
pub(crate) fn take(workspace: &mut Workspace) -> Vec<Mistake> {
    if workspace.is_won() {
        release(workspace);
    }
    std::mem::take(&mut workspace.collector.found)
}

fn release(workspace: &mut Workspace) {
    let waiting =
        workspace.change_attempt(|generated, _| std::mem::take(&mut generated.attempt.slips));
    workspace
        .collector
        .found
        .extend(waiting.into_iter().flatten());
}
