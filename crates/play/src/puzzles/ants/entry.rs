//! Help with an answer that is entered on the module's controls, without the steps between.

use super::assessment::Assessment;
use super::board::Edit;
use super::scene::exit_spot;
use super::{controls, steps, words};
use crate::puzzle::flips::Toggle;
use crate::puzzle::help::{Advice, Step};
use solver::puzzles::ants::{Answer, Cell, Cells, Exit};
use solver::text::prose::compass;

/// Names anything that is neither the answer's, nor left over from the puzzle or from Clear.
pub(super) fn verdict(assessment: &Assessment, answer: &Answer) -> Advice {
    let Assessment { setup, board, .. } = assessment;
    let wrong_since = |start: Cells| (board.grid ^ start) & (board.grid ^ answer.grid());
    let cells = [setup.grid, Cells::default()]
        .map(wrong_since)
        .into_iter()
        .min_by_key(|cells| cells.len());
    if let Some(cell) = cells.unwrap_or_default().iter().next() {
        return Advice::mistake(format!("{cell} has the wrong colour.")).about(cell.index());
    }
    let mut ants = board.ants.iter().map(|&(_, ant)| ant);
    if let Some(ant) =
        ants.find(|&ant| !answer.ants().contains(&ant) && !setup.ants.contains(&Some(ant)))
    {
        return Advice::mistake(format!("The ant on {} is wrong.", ant.cell))
            .about(ant.cell.index());
    }
    match board
        .exits
        .iter()
        .find(|exit| !answer.exits().contains(exit))
    {
        Some(&exit) => Advice::mistake(format!("The exit on the {} is wrong.", words::exit(exit)))
            .about(exit_spot(exit)),
        None => Advice::good("Right so far, with more to enter."),
    }
}

/// The next difference between the entry and the answer.
pub(super) fn step(assessment: &Assessment, answer: &Answer) -> Step<Edit> {
    let Assessment { board, course, .. } = assessment;
    let look_at =
        |cell: Cell| Advice::plain(format!("Look at what happens to {cell}.")).about(cell.index());
    if let Some(cell) = (board.grid ^ answer.grid()).iter().next() {
        return Step::new(
            steps::cause(course.moments(), cell),
            vec![Toggle::Flip(cell).into()],
        )
        .pointed(look_at(cell));
    }
    for cell in Cell::all() {
        let wanted = answer.ants().iter().copied().find(|ant| ant.cell == cell);
        if !board.ants_on(cell).map(|(_, ant)| ant).eq(wanted) {
            let text = match wanted {
                Some(ant) => format!("An ant ends on {cell}, facing {}.", compass(ant.facing)),
                None => format!("No ant ends on {cell}."),
            };
            let reason = Advice::plain(text).about(cell.index());
            return Step::new(reason, controls::put(board, cell, wanted)).pointed(look_at(cell));
        }
    }
    let is_wanted = |exit: &Exit| answer.exits().contains(exit);
    let exit = Exit::all().find(|exit| is_wanted(exit) != board.exits.contains(exit));
    let exit = exit.expect("an entry that is off differs from the answer");
    steps::mark_exit(exit, is_wanted(&exit))
}
