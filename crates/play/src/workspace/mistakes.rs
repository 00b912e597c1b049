//! Collects the mistakes that are made in a puzzle, for the app to store.
//!
//! One counts at once if the player is told of it. Against the clock they are not told, so it waits
//! in the attempt until the win or some help: the page of mistakes would give it away.

use super::{Workspace, stale_work};
use crate::practice::KEPT_OF_A_PUZZLE;
use crate::puzzle::training::Mistake;

/// A slip that is put right by the next move within this many seconds was only a slip of the hand.
const GRACE: u32 = 3;

#[derive(Default)]
pub(super) struct Collector {
    /// The slip that the last move left on the board, and the clock's time then.
    standing: Option<(Mistake, u32)>,
    /// Those that are ready to be stored.
    found: Vec<Mistake>,
}

/// Follows a move in a generated puzzle that had not been won before it.
pub(super) fn note_move(workspace: &mut Workspace) {
    let slip = (workspace.kind.training.settled_slip)(workspace.game())
        .filter(|_| !may_be_stale(workspace));
    if workspace.guided_lesson().is_some() {
        workspace.collector.found.extend(slip);
        return;
    }
    let Some(now) = workspace
        .generated()
        .map(|generated| generated.attempt.seconds)
    else {
        return;
    };
    if let Some((earlier, since)) = workspace.collector.standing.take()
        && (slip.as_ref() == Some(&earlier) || now >= since.saturating_add(GRACE))
    {
        hold(workspace, earlier);
    }
    workspace.collector.standing = slip.map(|slip| (slip, now));
}

/// Takes the mistake in an entry that the module is about to judge, if it has one.
pub(super) fn note_entry(workspace: &mut Workspace) {
    if !workspace.is_won()
        && let Some(mistake) = (workspace.kind.training.struck)(workspace.game())
    {
        hold(workspace, mistake);
    }
}

/// Takes the slip that help is about to name, unless the bomb's counts have made it one.
pub(super) fn note_help(workspace: &mut Workspace) {
    if workspace.is_won() {
        return;
    }
    let find = workspace.kind.training.slip;
    let then = stale_work::as_worked(workspace, |game| find(game));
    let slip = find(workspace.game()).filter(|now| {
        let is_same = |then: &Mistake| then.topic == now.topic && then.spot == now.spot;
        !may_be_stale(workspace) && then.iter().all(|then| then.as_ref().is_some_and(is_same))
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

/// Whether the work may have been done at other counts, which have not been noted.
fn may_be_stale(workspace: &Workspace) -> bool {
    let has_struck = workspace
        .generated()
        .is_some_and(|generated| generated.attempt.strikes > 0);
    let is_unnoted = workspace
        .module()
        .is_some_and(|module| module.record.worked_at.is_empty());
    workspace.kind.goes_stale() && (has_struck || is_unnoted)
}

fn hold(workspace: &mut Workspace, mistake: Mistake) {
    workspace.change_attempt(|generated, _| {
        let held = &mut generated.attempt.slips;
        if !held.contains(&mistake) && held.len() < KEPT_OF_A_PUZZLE {
            held.push(mistake);
        }
    });
}

fn release(workspace: &mut Workspace) {
    let waiting =
        workspace.change_attempt(|generated, _| std::mem::take(&mut generated.attempt.slips));
    workspace
        .collector
        .found
        .extend(waiting.into_iter().flatten());
}
