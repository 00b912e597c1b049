//! What a Life step does to a cell, in words.

use crate::puzzle::flips::spots;
use crate::puzzle::help::Advice;
use solver::grid::{Cell, Cells};
use solver::life;
use solver::text::prose::{count, join, shade};

/// "3 white neighbours (C1, C2, D3)".
fn white_neighbours<const WIDTH: u8, const HEIGHT: u8>(white: Cells<WIDTH, HEIGHT>) -> String {
    let number = count(white.len(), "white neighbour");
    if white.is_empty() {
        number
    } else {
        format!("{number} ({})", join(white.iter(), ", "))
    }
}

/// Why a Life step from `before` does what it does to a cell.
pub(crate) fn life_reason<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
    neighbours: Cells<WIDTH, HEIGHT>,
    before: Cells<WIDTH, HEIGHT>,
) -> Advice {
    let was_white = before.contains(cell);
    let white = neighbours & before;
    let is_white = life::is_white_next(was_white, white.len());
    let verb = if is_white == was_white {
        "stays"
    } else {
        "turns"
    };
    let [was, is] = [was_white, is_white].map(shade);
    let around = white_neighbours(white);
    Advice::plain(format!(
        "{cell} was {was} with {around}, so it {verb} {is}."
    ))
    .about(cell.index())
    .given(spots(neighbours))
}

/// What pointing at a cell says, away from any Life step.
pub(crate) fn neighbour_count<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
    neighbours: Cells<WIDTH, HEIGHT>,
    white: Cells<WIDTH, HEIGHT>,
) -> Advice {
    let is = shade(white.contains(cell));
    let around = white_neighbours(neighbours & white);
    Advice::plain(format!("{cell} is {is}, with {around}."))
        .about(cell.index())
        .given(spots(neighbours))
}
