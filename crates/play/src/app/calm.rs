//! When to ask the browser to keep the saves. Firefox puts that to the player, who must not be busy.

use super::puzzle_list::PUZZLES;
use super::{App, records};
use crate::practice::Records;
use crate::workspace::Workspace;

/// How long no puzzle must have been saved, in milliseconds.
const PAUSE: u64 = 5_000;
/// The same for bombs and their modules. An expert can be long at another module's manual.
const PAUSE_ON_A_BOMB: u64 = 10 * 60_000;

/// Whether there is work to keep, and the player has paused with no bomb or clock running.
pub fn is_time_to_ask(app: &App) -> bool {
    // A clock that has yet to start belongs to someone who is studying the board.
    let is_in_play = |workspace: &Workspace| {
        let is_open = workspace.is_generated() && !workspace.is_won() && !workspace.is_revealed();
        is_open || workspace.rung().is_some()
    };
    let is_busy = app.is_on_module()
        || app.workspace().is_some_and(is_in_play)
        || app.navigation.page().is_quiz();
    let library = app.saves.library();
    let puzzles = || library.puzzles().iter();
    let on_a_puzzle = puzzles().next().map(|entry| entry.summary.updated);
    let on_a_module = puzzles()
        .find(|entry| entry.bomb().is_some())
        .map(|entry| entry.summary.updated);
    let on_a_bomb = library
        .bombs()
        .first()
        .map(|saved| saved.updated)
        .max(on_a_module);
    let now = app.saves.store.now();
    let is_past =
        |time: Option<u64>, pause| time.is_none_or(|time| now.saturating_sub(time) >= pause);
    let has_records = || {
        PUZZLES
            .iter()
            .any(|kind| records::of(&app.saves, kind) != Records::default())
    };
    !is_busy
        && is_past(on_a_puzzle, PAUSE)
        && is_past(on_a_bomb, PAUSE_ON_A_BOMB)
        && (on_a_puzzle.or(on_a_bomb).is_some() || has_records())
}
