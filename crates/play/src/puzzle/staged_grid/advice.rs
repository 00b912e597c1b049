//! Help with a module's table, with its stages, and with an answer that is entered without them.

use super::position::StagedGrid;
use super::solution::StagedSolution;
use super::stage_rules::Entry;
use super::work::Edit;
use crate::puzzle::Position;
use crate::puzzle::course::{Review, Stage};
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::scratch::Stroke;
use solver::text::grid::{Face, differences};
use solver::text::prose::{capitalised, count};

pub(super) fn review(position: &Position<StagedGrid>, solution: &StagedSolution) -> Review<Spot> {
    solution.review(position, |work| {
        work.scratch(position.module(), position.setup)
    })
}

/// A module's table counts as its first stage.
pub(super) fn stages(position: &Position<StagedGrid>, solution: &StagedSolution) -> Vec<Stage> {
    let scratch = position.scratch();
    let grid = scratch.marks.is_empty().then_some(&scratch.grid);
    let mut stages = review(position, solution).stages(solution, grid);
    if position.module().table.is_some() {
        let is_right =
            wrong_entry(position, solution).is_none() && empty_entry(position, solution).is_none();
        let is_reached = is_right && scratch.intended() == solution.start();
        stages.insert(0, Stage::unlisted("the table", is_reached));
    }
    stages
}

pub(super) fn verdict(position: &Position<StagedGrid>, solution: &StagedSolution) -> Advice {
    if let Some((entry, _)) = wrong_entry(position, solution) {
        return naming_entry(position, entry);
    }
    let review = review(position, solution);
    if !is_entering(position, solution, &review) {
        return solution.verdict(&review, &position.scratch());
    }
    match wrong_cell(position, solution) {
        Some(cell) => naming_cell(position, cell),
        None => {
            let left = differences(&position.scratch().grid, solution.answer()).len();
            Advice::good(format!(
                "Right so far, with {} to enter.",
                count(left, "cell")
            ))
        }
    }
}

pub(super) fn step(position: &Position<StagedGrid>, solution: &StagedSolution) -> Step<Edit> {
    if let Some((entry, right)) = wrong_entry(position, solution) {
        let Step { reason, edits, .. } = noting(position, entry, right);
        return Step::mending(naming_entry(position, entry), reason, edits);
    }
    if let Some((entry, right)) = empty_entry(position, solution) {
        return noting(position, entry, right);
    }
    let review = review(position, solution);
    let step = if is_entering(position, solution, &review) {
        entering(position, solution)
    } else {
        solution.step(&review, &position.scratch())
    };
    step.map(|stroke| position.edit(stroke))
}

pub(super) fn wrong_entry(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
) -> Option<(usize, Entry)> {
    let is_wrong = |(entry, right): &(usize, Entry)| {
        position
            .work
            .noted(*entry)
            .is_some_and(|noted| noted != right.option)
    };
    entries(position, solution).find(is_wrong)
}

/// Someone who has started on the grid knows the table, written down or not.
fn empty_entry(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
) -> Option<(usize, Entry)> {
    let is_empty =
        |(entry, right): &(usize, Entry)| right.is_needed && position.work.noted(*entry).is_none();
    entries(position, solution)
        .find(is_empty)
        .filter(|_| position.scratch().intended() == solution.start())
}

/// The module's controls have no table.
fn entries(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
) -> impl Iterator<Item = (usize, Entry)> {
    let entries = if position.options.on_module {
        0
    } else {
        position.module().entries()
    };
    (0..entries).filter_map(|entry| Some((entry, solution.rules.entry(entry)?)))
}

fn entry_name(position: &Position<StagedGrid>, entry: usize) -> String {
    let table = position.module().table.as_ref();
    table
        .map(|table| (table.heading)(entry).spoken)
        .unwrap_or_default()
}

fn naming_entry(position: &Position<StagedGrid>, entry: usize) -> Advice {
    let text = format!(
        "The first mistake is in the table: the entry for {} is wrong.",
        entry_name(position, entry)
    );
    Advice::mistake(text).about(position.module().entry_spot(entry))
}

fn noting(position: &Position<StagedGrid>, entry: usize, right: Entry) -> Step<Edit> {
    let spot = position.module().entry_spot(entry);
    let pointer = format!(
        "Start with the table. Work out the entry for {}.",
        entry_name(position, entry)
    );
    let edits = vec![Edit::Note(entry, Some(right.option))];
    Step::new(Advice::plain(right.reason).about(spot), edits)
        .pointed(Advice::plain(pointer).about(spot))
}

/// Whether the player is putting the answer in directly, as they must on the module.
pub(super) fn is_entering(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    review: &Review<Spot>,
) -> bool {
    let skips_stages = review
        .slip
        .is_some_and(|slip| !slip.explains_the_rest && slip.before.is_some());
    position.options.on_module || (skips_stages && wrong_cell(position, solution).is_none())
}

/// A cell that is neither the answer's, nor left over from the puzzle or from Clear.
fn wrong_cell(position: &Position<StagedGrid>, solution: &StagedSolution) -> Option<Spot> {
    let module = position.module();
    let grid = position.counted().intended();
    let wrong_since = |start: &[Face]| {
        let mut cells = differences(&grid, solution.answer());
        cells.retain(|&cell| grid[cell] != start[cell]);
        cells
    };
    let mut wrong = wrong_since(solution.start());
    if module.has_clear && position.options.on_module {
        let since_clear = wrong_since(&vec![module.format.empty(); grid.len()]);
        wrong = std::cmp::min_by_key(wrong, since_clear, Vec::len);
    }
    wrong.first().copied()
}

fn naming_cell(position: &Position<StagedGrid>, cell: Spot) -> Advice {
    let name = capitalised(&position.module().format.layout.name(cell));
    Advice::mistake(format!("{name} has the wrong colour.")).about(cell)
}

fn entering(position: &Position<StagedGrid>, solution: &StagedSolution) -> Step<Stroke> {
    let scratch = position.counted();
    let wrong = wrong_cell(position, solution);
    let Some(cell) = wrong.or(differences(&scratch.intended(), solution.answer())
        .first()
        .copied())
    else {
        return scratch.settling_marks();
    };
    let mut strokes = vec![Stroke::Paint(cell, solution.answer()[cell])];
    strokes.extend(scratch.marks.contains(&cell).then_some(Stroke::Mark(cell)));
    let layout = position.module().format.layout;
    let reason = solution.final_reason(cell);
    let name = layout.name(cell);
    let unchanged = || Advice::plain(format!("Nothing ever changes {name}.")).about(cell);
    let reason = reason.unwrap_or_else(unchanged);
    match wrong {
        Some(_) => Step::mending(naming_cell(position, cell), reason, strokes),
        None => {
            let (row, _) = layout.place(cell);
            let pointer = Advice::plain(format!("Look at what happens to row {}.", row + 1));
            Step::new(reason, strokes).pointed(pointer.given(layout.row(row)))
        }
    }
}
