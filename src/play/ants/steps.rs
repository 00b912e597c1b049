//! The next move in Game of Ants, with its reason.

use super::advice::Assessment;
use super::board::AntId;
use super::progress::Mistake;
use super::{Edit, controls, exit_spot, words};
use crate::play::flips::{Toggle, life_reason};
use crate::play::help::{Advice, Step, Tone};
use crate::play::prose::shade;
use crate::solver::ants::{Answer, Cell, Event, Exit};

/// Goes on with work that is right so far.
pub(super) fn advance(state: &Assessment) -> Step<Edit> {
    let Assessment {
        work, board, fit, ..
    } = state;
    let stage = fit.stage();
    let is_life = matches!(fit.end().event, Event::FirstLife | Event::LastLife);
    let unmarked = fit.exits().find(|exit| !board.exits.contains(exit));
    if let Some(step) = work.cells.settling_marks(stage, board.grid) {
        return step;
    }
    if let Some(exit) = unmarked.filter(|_| fit.end().event == Event::LastLife) {
        return mark(exit, true);
    }
    if !is_life && let Some(step) = next_deed(state) {
        return step;
    }
    let cell = stage
        .pending(board.grid)
        .iter()
        .next()
        .expect("unsolved work has a step left");
    Step {
        reason: cause(state, cell, fit.leg.last),
        edits: vec![work.cells.changing(cell).into()],
    }
}

/// The earliest turn, move or push that an ant has yet to make.
fn next_deed(state: &Assessment) -> Option<Step<Edit>> {
    let Assessment {
        work, board, fit, ..
    } = state;
    let behind = fit
        .matches
        .iter()
        .enumerate()
        .filter_map(|(walker, found)| {
            let found = found.filter(|found| found.reached < fit.leg.last)?;
            Some((found.reached, walker, found.id?))
        });
    let (reached, walker, id) = behind.min()?;
    let (before, now) = (&fit.moments[reached], &fit.moments[reached + 1]);
    let (from, to) = (before.walkers[walker].cell()?, now.walkers[walker]);
    let flips = now.event == Event::Move && fit.stage().pending(board.grid).contains(from);
    let mut edits = Edit::walk(id, to);
    edits.extend(flips.then(|| Edit::from(work.cells.changing(from))));
    let reason = Advice::plain(words::deed(id, walker, before, now)?).about(from.index());
    Some(Step {
        reason: reason.given(to.cell().map(Cell::index)),
        edits,
    })
}

pub(super) fn correct(state: &Assessment, mistake: Mistake) -> Step<Edit> {
    let step = match mistake {
        Mistake::Cell(cell) => Step {
            reason: cause(state, cell, state.fit.leg.last),
            edits: vec![state.work.cells.correcting(cell).into()],
        },
        Mistake::Exit(exit) => mark(exit, false),
        Mistake::Missing(walker) => put_back(state, walker, state.board.spare_id()),
        Mistake::Ant(id) => {
            let lost = || (0..state.ids.len()).filter(|&at| state.fit.matches[at].is_none());
            match lost()
                .find(|&walker| state.ids[walker] == id)
                .or(lost().next())
            {
                Some(walker) => put_back(state, walker, id),
                None => Step {
                    reason: Advice::plain(format!("Ant {} is one too many.", words::number(id))),
                    edits: vec![Edit::Move(id, None)],
                },
            }
        }
    };
    Step {
        reason: Advice {
            tone: Tone::Mistake,
            ..step.reason
        },
        ..step
    }
}

/// Puts an ant where its walker is in this leg: on the same cell, if it only faces the wrong way.
fn put_back(state: &Assessment, walker: usize, id: AntId) -> Step<Edit> {
    let Assessment { board, fit, .. } = state;
    let cell = board.ant(id).map(|ant| ant.cell);
    let is_there = |&moment: &usize| fit.moments[moment].walkers[walker].cell() == cell;
    let moment = (fit.leg.first..=fit.leg.last)
        .rfind(is_there)
        .unwrap_or(fit.leg.last);
    let target = fit.moments[moment].walkers[walker];
    let deed = |at: usize| words::deed(id, walker, &fit.moments[at - 1], &fit.moments[at]);
    let text = (1..=moment).rev().find_map(deed).unwrap_or_else(|| {
        let (place, facing) = (words::place(target), words::compass(target.facing));
        format!(
            "Ant {} starts on {place}, facing {facing}.",
            words::number(id)
        )
    });
    let subject = target.cell().or(cell).map(Cell::index);
    Step {
        reason: Advice {
            subject,
            ..Advice::plain(text)
        },
        edits: Edit::walk(id, target),
    }
}

/// Sets the whole board to a moment of the module's own trace.
pub(super) fn rewind(
    Assessment {
        work,
        board,
        fit,
        ids,
        ..
    }: &Assessment,
    moment: usize,
) -> Vec<Edit> {
    let moment = &fit.moments[moment];
    let mut edits = work.cells.applying_marks();
    edits.extend(
        (board.grid ^ moment.grid)
            .iter()
            .map(|cell| Edit::from(Toggle::Flip(cell))),
    );
    edits.extend(board.exits.iter().map(|&exit| Edit::Exit(exit, false)));
    edits.extend(board.ants.iter().map(|&(id, _)| Edit::Move(id, None)));
    edits.extend(
        ids.iter()
            .zip(&moment.walkers)
            .flat_map(|(&id, &walker)| Edit::walk(id, walker)),
    );
    edits
}

/// The next difference between the module's entry and the answer.
pub(super) fn enter(state: &Assessment, answer: &Answer) -> Step<Edit> {
    let Assessment {
        work, board, fit, ..
    } = state;
    if let Some(cell) = (board.grid ^ answer.grid()).iter().next() {
        let reason = cause(state, cell, fit.moments.len() - 1);
        return Step {
            reason,
            edits: vec![work.cells.correcting(cell).into()],
        };
    }
    for cell in Cell::all() {
        let wanted = answer.ants().iter().copied().find(|ant| ant.cell == cell);
        if !board.ants_on(cell).map(|(_, ant)| ant).eq(wanted) {
            let text = match wanted {
                Some(ant) => {
                    format!(
                        "An ant ends on {cell}, facing {}.",
                        words::compass(ant.facing)
                    )
                }
                None => format!("No ant ends on {cell}."),
            };
            let reason = Advice::plain(text).about(cell.index());
            return Step {
                reason,
                edits: controls::put(board, cell, wanted),
            };
        }
    }
    let is_wanted = |exit: &Exit| answer.exits().contains(exit);
    let exit = Exit::all().find(|exit| is_wanted(exit) != board.exits.contains(exit));
    let exit = exit.expect("an entry that is off differs from the answer");
    mark(exit, is_wanted(&exit))
}

fn mark(exit: Exit, is_marked: bool) -> Step<Edit> {
    let who = if is_marked { "An" } else { "No" };
    let reason = Advice::plain(format!("{who} ant leaves on the {}.", words::exit(exit)));
    Step {
        reason: reason.about(exit_spot(exit)),
        edits: vec![Edit::Exit(exit, is_marked)],
    }
}

/// The last event, up to a moment, that decided a cell's colour.
fn cause(Assessment { fit, .. }: &Assessment, cell: Cell, until: usize) -> Advice {
    let decides = |at: usize| {
        let (before, now) = (&fit.moments[at - 1], &fit.moments[at]);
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
            _ => (before.grid ^ now.grid).contains(cell).then(|| {
                let (round, colour) = (now.round, shade(now.grid.contains(cell)));
                let text =
                    format!("In round {round} an ant leaves {cell}, which flips it to {colour}.");
                Advice::plain(text).about(cell.index())
            }),
        }
    };
    (1..=until)
        .rev()
        .find_map(decides)
        .expect("the first Life step decides every cell")
}
