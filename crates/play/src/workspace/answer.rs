//! Going through an answer that shows: its lines, and its several solutions.

use std::borrow::Cow;

use super::{Workspace, own_work};
use crate::puzzle::explanation::Answer;
use crate::puzzle::help::Spot;
use crate::puzzle::mode::Mode;
use crate::puzzle::read_back::{Line, Press, Progress};

/// What is being read back: the solution, or the player's own work.
pub fn shown(workspace: &Workspace) -> Option<Cow<'_, Answer>> {
    let own = own_work::answer(workspace).map(Cow::Owned);
    own.or_else(|| workspace.answer().map(Cow::Borrowed))
}

/// The lines to say, while there is a read-back.
pub fn lines(workspace: &Workspace) -> Vec<Line> {
    shown(workspace).unwrap_or_default().lines().to_vec()
}

/// Each press of a module that has only buttons, by its button's name, with the place of its line.
pub fn strip(workspace: &Workspace) -> Vec<(usize, &'static str)> {
    let buttons = workspace
        .kind
        .module
        .as_ref()
        .map_or(&[][..], |module| module.buttons);
    let mut strip = Vec::new();
    for (place, line) in lines(workspace).iter().enumerate() {
        for press in &line.presses {
            if let Press::Button(button) = *press {
                strip.extend(buttons.get(button).map(|&name| (place, name)));
            }
        }
    }
    strip
}

/// How far the defuser has come. Nobody presses anything of a puzzle that is on no bomb.
pub fn progress(workspace: &Workspace) -> Progress {
    let module = workspace.module();
    module
        .map(|module| module.read_back.progress())
        .unwrap_or_default()
}

/// Whether a defuser is waiting for the lines. If not, they are only a list.
pub fn has_listener(workspace: &Workspace) -> bool {
    workspace.module().is_some_and(|module| !module.is_done())
}

/// The spots of the marked line, while the answer is on the board.
pub fn lit_spots(workspace: &Workspace) -> Vec<Spot> {
    if !workspace.showing().is_read_back() || !has_listener(workspace) {
        return Vec::new();
    }
    let line = lines(workspace).into_iter().nth(progress(workspace).line());
    line.map(|line| line.spots).unwrap_or_default()
}

/// Whether the answer was showing, and has gone while the puzzle is being corrected.
pub fn awaits_correction(workspace: &Workspace) -> bool {
    workspace.is_revealed() && workspace.mode() != Mode::Read && workspace.problem().is_some()
}

/// Marks the line that is being said, and lights it on the board.
pub fn mark_line(workspace: &mut Workspace, line: usize) {
    if has_listener(workspace) && shown(workspace).is_some() {
        workspace.change_module(|module, game| module.read_back.mark_line(line, game));
        workspace.watch(false);
    }
}

/// Goes on to another of the solutions, and round from the last to the first.
pub fn step_through_solutions(workspace: &mut Workspace, by: isize) {
    let Some(choices) = workspace.answer().map(|answer| answer.choices) else {
        return;
    };
    let choice = (workspace.game().choice() as isize + by).rem_euclid(choices as isize);
    workspace.change(|game| game.choose(choice as usize));
    workspace.change_module(|module, game| module.read_back.follow(game));
}
