//! What is said of the player's own work: its stages, a lesson's guidance, and whether it is done.

use super::{Workspace, entry};
use crate::puzzle::board::Showing;
use crate::puzzle::course::Stage;
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Advice, Assistance, Help, Tone};
use crate::puzzle::kind::Kind;
use crate::puzzle::lesson::Part;
use crate::puzzle::mode::Mode;
use solver::text::prose::capitalised;

/// The stages of the hand work, while that is on the board.
pub fn listed_stages(workspace: &Workspace) -> Vec<Stage> {
    let options = workspace.game().options();
    let has_all_stages = options
        .lesson
        .is_none_or(|lesson| lesson.part == Part::Whole);
    if !is_judged(workspace)
        || !has_all_stages
        || options.on_module
        || workspace.problem().is_some()
        || workspace.showing() == Showing::OwnWork
    {
        return Vec::new();
    }
    let stages = workspace.game().stages().iter();
    stages
        .filter(|stage| stage.label.is_some())
        .cloned()
        .collect()
}

/// Whether the hand work is on the board, and is the answer.
pub fn shows_solved(workspace: &Workspace) -> bool {
    is_judged(workspace) && workspace.game().is_solved() && !entry::is_in_question(workspace)
}

/// What to say of a read puzzle whose hand work is the answer.
pub fn verdict(workspace: &Workspace) -> Option<&'static str> {
    is_worked_out(workspace).then(|| match workspace.kind.module {
        Some(_) => workspace.assistance.verdict(),
        // Color Grid's paint can come from a link, from the design or from Finish it.
        None => "Solved",
    })
}

/// Help with work that is done already takes nothing from it.
pub(super) fn note_help(workspace: &mut Workspace) {
    if !workspace.game().is_solved() {
        workspace.assistance = Assistance::Helped;
    }
}

/// Whether to tell the player that their work on a read puzzle is the answer. Saying so of an
/// untouched board would give the answer away.
pub(crate) fn is_worked_out(workspace: &Workspace) -> bool {
    !workspace.is_generated()
        && shows_solved(workspace)
        && workspace.game().moves().has_work()
        && workspace.problem().is_none()
}

/// A lesson that stops short of the answer has none, since it would run on past the lesson's end.
pub fn has_solution_to_show(workspace: &Workspace) -> bool {
    let lesson = workspace.guided_lesson();
    !lesson.is_some_and(|lesson| lesson.part.ends_early())
}

/// A guided lesson has none, and an empty module has nothing to keep in one yet.
pub fn offers_checkpoints(workspace: &Workspace) -> bool {
    let moves = workspace.game().moves();
    let is_empty = workspace.mode() == Mode::Read
        && entry::is_blank(workspace)
        && !moves.has_work()
        && moves.checkpoints() == 0;
    workspace.guided_lesson().is_none() && !is_empty
}

/// Whether the hand work is on the board, and the page may judge it unasked.
fn is_judged(workspace: &Workspace) -> bool {
    workspace.mode() != Mode::Read && !workspace.is_revealed() && !workspace.is_manual_only()
}

/// What help says, given the puzzle's own advice and the lesson's confirmation before the help.
pub(super) fn reply(
    workspace: &Workspace,
    advice: Option<Advice>,
    confirmed: Option<String>,
) -> Advice {
    let Some(mut advice) = advice else {
        return Advice::good(all_right(workspace));
    };
    let confirmation = stage_confirmation(workspace.game());
    if let Some(confirmation) = confirmation.filter(|now| Some(now) != confirmed.as_ref()) {
        advice.text += &format!(" {confirmation}");
    }
    advice
}

fn all_right(workspace: &Workspace) -> &'static str {
    let generated = workspace.generated();
    if generated.is_some_and(|generated| generated.awaits_submit(workspace.kind)) {
        "Everything is right. Press Submit."
    } else if has_solution_to_show(workspace) {
        "Everything is right: this is the answer."
    } else {
        "Everything is right."
    }
}

/// What a guided lesson says after each move, without being asked.
pub(super) fn guidance(kind: &Kind, game: &mut dyn AnyGame) -> Option<Advice> {
    game.options().lesson?;
    if !game.moves().can_undo() {
        return Some(Advice::plain("Each move is checked as you make it."));
    }
    match game.help(Help::Check, None) {
        Some(slip) if slip.tone == Tone::Mistake => {
            Some(match (kind.training.settled_check)(game) {
                None => with_reason(game, slip),
                Some(earlier) if earlier.tone == Tone::Mistake => earlier,
                // An entry that takes two presses passes through the wrong value on its way.
                Some(_) => Advice::plain("Press it again to change it, or carry on."),
            })
        }
        verdict => stage_confirmation(game).map(Advice::good).or(verdict),
    }
}

/// Adds what a second Hint would say of a slip.
fn with_reason(game: &mut dyn AnyGame, mut slip: Advice) -> Advice {
    if let Some(reason) = game.help(Help::Hint, Some(&slip))
        && reason.text != slip.text
        && !reason.has_more
    {
        slip.text += &format!(" {}", reason.text);
    }
    slip
}

/// For work that stands at the end of one of a guided lesson's stages.
pub(super) fn stage_confirmation(game: &dyn AnyGame) -> Option<String> {
    let part = game.options().lesson?.part;
    let all = game.stages();
    let stages = all.get(part.among(all.len()))?;
    let reached = stages.iter().rposition(|stage| stage.is_reached)?;
    let done = capitalised(&stages[reached].name);
    Some(match stages.get(reached + 1) {
        Some(next) => format!("{done}: correct! Go on to {}.", next.name),
        None => format!("{done}: correct!"),
    })
}
