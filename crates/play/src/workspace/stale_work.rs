//! Work that was right until a strike, a solve or the timer changed the answer.

use super::Workspace;
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Help, Tone};
use solver::edgework::Counts;

/// A module keeps no more sets of counts than this.
const MOST_KEPT: usize = 8;

/// Notes the bomb's counts after a move, for a module whose answer rests on them.
pub(super) fn note_counts(workspace: &mut Workspace) {
    if !workspace.kind.goes_stale() {
        return;
    }
    workspace.change_module(|module, game| {
        let (noted, counts) = (&mut module.record.worked_at, game.edgework().counts());
        noted.retain(|&earlier| earlier != counts);
        noted.extend(game.moves().has_work().then_some(counts));
        noted.drain(..noted.len().saturating_sub(MOST_KEPT));
    });
}

/// Looks at the game under each set of counts that it was really worked at, the latest first.
pub(super) fn as_worked<T>(
    workspace: &mut Workspace,
    look: impl Fn(&mut dyn AnyGame) -> T,
) -> Vec<T> {
    let module = workspace.module();
    let worked_at = module.map(|module| module.record.worked_at.clone());
    let game = &mut *workspace.game;
    let now = game.edgework().clone();
    let mut seen = Vec::new();
    for counts in worked_at.into_iter().flatten().rev() {
        game.set_edgework(now.with_counts(counts));
        seen.push(look(game));
    }
    game.set_edgework(now);
    seen
}

/// What has changed since the work was right, if it was at any of those counts.
pub(super) fn cause(workspace: &mut Workspace) -> Option<&'static str> {
    let now = workspace.game.edgework().counts();
    let if_right = |game: &mut dyn AnyGame| {
        let verdict = game.help(Help::Check, None);
        let is_right = verdict.map_or(game.is_solved(), |verdict| verdict.tone == Tone::Good);
        is_right.then(|| game.edgework().counts())
    };
    let mut right_at = as_worked(workspace, if_right).into_iter().flatten();
    Some(event(right_at.find(|&then| then != now)?, now))
}

fn event(then: Counts, now: Counts) -> &'static str {
    let since = |then: Option<u32>, now: Option<u32>| {
        i64::from(now.unwrap_or(0)) - i64::from(then.unwrap_or(0))
    };
    let is_later = now.seconds_left < then.seconds_left;
    match (
        since(then.strikes, now.strikes),
        since(then.solved, now.solved),
        is_later,
    ) {
        (1, 0, _) => "the last strike",
        (0, 1, _) => "the last solve",
        (0, 2.., _) => "the last solves",
        (0, 0, true) => "half time",
        _ => "the bomb's counts changed",
    }
}
