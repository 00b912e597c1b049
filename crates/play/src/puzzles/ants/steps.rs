//! The next move in Game of Ants, with its reason.

use super::assessment::Assessment;
use super::board::{AntId, Edit};
use super::fit::{Fit, Item};
use super::scene::{exit_at, exit_spot};
use super::words;
use crate::puzzle::course::Slip;
use crate::puzzle::flips::Toggle;
use crate::puzzle::help::{Advice, Step};
use crate::puzzles::life_words::life_reason;
use solver::puzzles::ants::{Cell, Event, Exit, Moment};
use solver::text::prose::{compass, shade};

/// Goes on with work that is right so far.
pub(super) fn advance(assessment: &Assessment, stage: usize) -> Step<Edit> {
    let fit = assessment.course.fit(stage, &assessment.board);
    let is_life = assessment.course.is_life(stage);
    if !assessment.scratch.marks.is_empty() && !assessment.has_life_left(stage) {
        return assessment.scratch.settling_marks().map(Edit::from);
    }
    if let Some(exit) = fit.unmarked_exit() {
        return mark_exit(exit, true);
    }
    if !is_life && let Some(step) = next_action(&fit) {
        return step;
    }
    let reason = |spot| {
        let cell = Cell::numbered(spot);
        cause(&fit.moments[..=fit.span.last], cell)
    };
    assessment
        .with_help(stage, |help| help.step(None, &reason))
        .map(Edit::from)
}

pub(super) fn is_push_due(fit: &Fit) -> bool {
    let next_event = furthest_behind(fit).map(|(reached, ..)| fit.moments[reached + 1].event);
    matches!(next_event, Some(Event::Push(_)))
}

/// The ant that has done the least of the stage: the moment that it has reached, its place among
/// the walkers, and its id.
fn furthest_behind(fit: &Fit) -> Option<(usize, usize, AntId)> {
    let behind = fit
        .matches
        .iter()
        .enumerate()
        .filter_map(|(walker, found)| {
            let found = found.filter(|found| found.reached < fit.span.last)?;
            Some((found.reached, walker, found.id?))
        });
    behind.min()
}

/// The earliest turn, move or push that an ant has yet to make.
fn next_action(fit: &Fit) -> Option<Step<Edit>> {
    let (reached, walker, id) = furthest_behind(fit)?;
    let (before, now) = (&fit.moments[reached], &fit.moments[reached + 1]);
    let from = before.walkers[walker].cell()?;
    let to = now.walkers[walker];
    let mut edits = Edit::walk(id, to);
    if now.event == Event::Move && fit.pending_cells().contains(from) {
        edits.push(Toggle::Flip(from).into());
    }
    let reason = Advice::plain(words::action(id, walker, before, now)?).about(from.index());
    let pointer = format!(
        "In round {}, look at ant {}, on {from}.",
        fit.end().round,
        words::number(id)
    );
    let step = Step::new(reason.given(to.cell().map(Cell::index)), edits);
    Some(step.pointed(Advice::plain(pointer).about(from.index())))
}

/// Puts a slip right. One with an ant or an exit is put right by going back to before it.
pub(super) fn mend(assessment: &Assessment, slip: &Slip<Item>) -> Step<Edit> {
    if let Some(step) = slip.retreat() {
        return step;
    }
    let fit = assessment.course.fit(slip.stage, &assessment.board);
    let reason = match slip.item {
        Item::Cell(cell) => {
            let reason = cause(&fit.moments[..=fit.span.last], cell);
            let step =
                assessment.with_help(slip.stage, |help| help.mending(slip, cell.index(), reason));
            return step.map(Edit::from);
        }
        _ if slip.before.is_none() => return advance(assessment, slip.stage),
        Item::Exit(spot) => {
            mark_exit(exit_at(spot).expect("it is an exit's spot"), slip.is_missed).reason
        }
        Item::Missing(walker) => all_actions(&fit, walker, assessment.course.ids[walker]),
        Item::Ant(id) => match assessment.course.ids.iter().position(|&other| other == id) {
            Some(walker) => all_actions(&fit, walker, id),
            None => Advice::plain(format!("Ant {} shouldn't be there.", words::number(id))),
        },
    };
    Step::mending(assessment.naming(slip), reason, Vec::new())
}

/// All that a walker does in a stage.
fn all_actions(fit: &Fit, walker: usize, id: AntId) -> Advice {
    let pairs = fit.moments[fit.span.first..=fit.span.last].windows(2);
    let actions: Vec<_> = pairs
        .filter_map(|pair| words::action(id, walker, &pair[0], &pair[1]))
        .collect();
    let end = fit.end().walkers[walker];
    let text = if actions.is_empty() {
        let ant = words::number(id);
        let place = words::place(end);
        let facing = compass(end.facing);
        format!("During Life, ant {ant} stays on {place}, facing {facing}.")
    } else {
        actions.join(" ")
    };
    Advice {
        subject: end.cell().map(Cell::index),
        ..Advice::plain(text)
    }
}

/// Marks an exit, or takes its mark away.
pub(super) fn mark_exit(exit: Exit, is_marked: bool) -> Step<Edit> {
    let who = if is_marked { "An" } else { "No" };
    let reason = Advice::plain(format!("{who} ant leaves on the {}.", words::exit(exit)));
    let step = Step::new(
        reason.about(exit_spot(exit)),
        vec![Edit::Exit(exit, is_marked)],
    );
    step.pointed(Advice::plain("Look at the arrows around the grid."))
}

/// Why a cell has its colour, from the last of the moments that decided it.
pub(super) fn cause(moments: &[Moment], cell: Cell) -> Advice {
    let decides = |pair: &[Moment]| {
        let (before, now) = (&pair[0], &pair[1]);
        let life = |which| {
            let reason = life_reason(cell, cell.neighbours(), before.grid);
            Some(Advice {
                text: format!("In the {which} Life step, {}", reason.text),
                ..reason
            })
        };
        match now.event {
            Event::FirstLife => life("first"),
            Event::LastLife => life("last"),
            _ if (before.grid ^ now.grid).contains(cell) => {
                let round = now.round;
                let color = shade(now.grid.contains(cell));
                let text =
                    format!("In round {round} an ant leaves {cell}, which flips it to {color}.");
                Some(Advice::plain(text).about(cell.index()))
            }
            _ => None,
        }
    };
    moments
        .windows(2)
        .rev()
        .find_map(decides)
        .expect("the first Life step decides every cell")
}
