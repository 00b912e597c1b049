//! The puzzle as the defuser reads it out, and how each part can be misheard.

use super::board::Setup;
use super::words;
use crate::puzzle::read_back::Part;
use solver::puzzles::crule::{CELLS, Color, Symbol, WIDTHS, place};
use solver::text::prose::runs;

pub(super) fn of(setup: &Setup) -> Vec<Part<Setup>> {
    let rows = (0..WIDTHS.len()).map(|number| row(setup, number));
    let symbols = (0..CELLS).filter_map(|cell| symbol(setup, cell));
    rows.chain(symbols).collect()
}

/// A given can have another colour, or stand one place to either side.
fn row(setup: &Setup, row: usize) -> Part<Setup> {
    let cells: Vec<_> = (0..CELLS).filter(|&cell| place(cell).0 == row).collect();
    let mut slips = Vec::new();
    for &cell in cells.iter().filter(|&&cell| setup.colors[cell].is_some()) {
        let colored = |color| {
            let mut truth = setup.clone();
            truth.colors[cell] = Some(color);
            truth
        };
        let moved = |&other: &usize| {
            let mut truth = setup.clone();
            truth.colors.swap(cell, other);
            truth.symbols.swap(cell, other);
            truth
        };
        let beside = cells.iter().filter(|other| other.abs_diff(cell) == 1);
        slips.push(Color::ALL.map(colored).into());
        slips.push(beside.map(moved).collect());
    }
    let name = |&cell: &usize| setup.colors[cell].map_or("grey", Color::name);
    let names: Vec<_> = cells.iter().map(name).collect();
    Part {
        text: format!("Row {}: {}", row + 1, runs(&names)),
        slips,
    }
}

/// A symbol as it is confirmed. Either suit can be misheard, or their order, or its cell.
fn symbol(setup: &Setup, cell: usize) -> Option<Part<Setup>> {
    let heard = setup.symbols[cell]?;
    let [first, second] = heard.suits();
    let with = |first, second| {
        let mut truth = setup.clone();
        truth.symbols[cell] = Some(Symbol::of(first, second));
        truth
    };
    let trading = |other: usize| {
        let mut truth = setup.clone();
        truth.symbols.swap(cell, other);
        // A symbol stands on a given, so one that was heard in the wrong place takes its colour along.
        if setup.colors[other].is_none() {
            truth.colors.swap(cell, other);
        }
        truth
    };
    let (row, along) = place(cell);
    Some(Part {
        text: format!("Row {} at {}: {}", row + 1, along + 1, words::symbol(heard)),
        slips: vec![
            (0..4).map(|suit| with(suit, second)).collect(),
            (0..4).map(|suit| with(first, suit)).collect(),
            vec![with(second, first)],
            (0..CELLS)
                .filter(|&other| other != cell)
                .map(trading)
                .collect(),
        ],
    })
}
