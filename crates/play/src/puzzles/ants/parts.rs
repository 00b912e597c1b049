//! The puzzle as the defuser reads it out, and how each part can be misheard.

use super::board::Setup;
use crate::puzzle::read_back::Part;
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cell};
use solver::text::prose::{compass, count, runs, shade};

pub(super) fn of(setup: &Setup) -> Vec<Part<Setup>> {
    let rows = (0..5).map(|number| row(setup, number));
    let ants = (0..setup.ants.len()).filter_map(|slot| ant(setup, slot));
    rows.chain(ants).chain([number_of_ants(setup)]).collect()
}

fn row(setup: &Setup, row: i8) -> Part<Setup> {
    let cells = || Cell::all().filter(move |cell| cell.row() == row);
    let flipped = |cell| {
        let mut truth = setup.clone();
        truth.grid.flip(cell);
        vec![truth]
    };
    let shades: Vec<_> = cells()
        .map(|cell| shade(setup.grid.contains(cell)))
        .collect();
    Part {
        text: format!("Row {}: {}", row + 1, runs(&shades)),
        slips: cells().map(flipped).collect(),
    }
}

/// An ant as it is confirmed. Its letter, its digit or its facing can be misheard.
fn ant(setup: &Setup, slot: usize) -> Option<Part<Setup>> {
    let heard = setup.ants[slot]?;
    let truths = |could_be: &dyn Fn(Ant) -> bool| {
        let others = every_ant().filter(|&other| other != heard && could_be(other));
        others.map(|ant| with(setup, slot, Some(ant))).collect()
    };
    let Ant { cell, facing } = heard;
    Some(Part {
        text: format!("Ant on {cell}, facing {}", compass(facing)),
        slips: vec![
            truths(&|other| other.facing == facing && other.cell.row() == cell.row()),
            truths(&|other| other.facing == facing && other.cell.column() == cell.column()),
            truths(&|other| other.cell == cell),
        ],
    })
}

/// An ant can be missed, or one too many taken down.
fn number_of_ants(setup: &Setup) -> Part<Setup> {
    let mut truths = Vec::new();
    for slot in setup.ids() {
        truths.push(with(setup, slot.into(), None));
    }
    if let Some(slot) = setup.ants.iter().position(Option::is_none) {
        let missed = every_ant().filter(|ant| ant.faces_inwards());
        truths.extend(missed.map(|ant| with(setup, slot, Some(ant))));
    }
    Part {
        text: format!("{} in all", count(setup.ids().len(), "ant")),
        slips: vec![truths],
    }
}

fn every_ant() -> impl Iterator<Item = Ant> {
    Cell::all().flat_map(|cell| Direction::ALL.map(|facing| Ant { cell, facing }))
}

fn with(setup: &Setup, slot: usize, ant: Option<Ant>) -> Setup {
    let mut truth = setup.clone();
    truth.ants[slot] = ant;
    truth
}
