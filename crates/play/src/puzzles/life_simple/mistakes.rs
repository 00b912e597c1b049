//! The kinds of mistake in a Life step, which Game of Ants, Draco Plate and Cruel have too.

use crate::puzzle::training::{Drill, MistakeKind, MistakeKinds};
use solver::grid::{Cell, Cells};
use solver::life::is_white_next;

pub(crate) const BIRTH: &MistakeKind = &MistakeKind::plain(
    "birth",
    "A cell that should turn white",
    "A black cell with exactly 3 white neighbours turns white.",
);
pub(crate) const DEATH: &MistakeKind = &MistakeKind::plain(
    "death",
    "A cell that should turn black",
    "A white cell turns black, unless it has 2 or 3 white neighbours.",
);
pub(crate) const NEEDLESS: &MistakeKind = &MistakeKind::plain(
    "needless",
    "A cell that shouldn't change",
    "White stays white with 2 or 3 white neighbours. Black stays black unless it has exactly 3.",
);
pub(crate) const EDGE: &MistakeKind = &MistakeKind::theory(
    "edge",
    "Counting at the edge",
    "There's nothing past the edge: a cell there has five neighbours, and one in a corner has \
     three.",
);

pub(super) const KINDS: &[&MistakeKind] = &[BIRTH, DEATH, NEEDLESS, EDGE];
pub(super) const DRILLS: &[Drill] = &[Drill::new("stage", "Solving the cells", &[BIRTH, DEATH])];

/// The kinds of mistake that get a cell wrong in a Life step from `before`.
pub(crate) fn in_life<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
    neighbours: Cells<WIDTH, HEIGHT>,
    before: Cells<WIDTH, HEIGHT>,
) -> MistakeKinds {
    let was_white = before.contains(cell);
    let next =
        |neighbours: Cells<WIDTH, HEIGHT>| is_white_next(was_white, (neighbours & before).len());
    let mut kinds = vec![match (was_white, next(neighbours)) {
        (false, true) => BIRTH,
        (true, false) => DEATH,
        _ => NEEDLESS,
    }];
    if next(neighbours | around_the_back(cell)) != next(neighbours) {
        kinds.push(EDGE);
    }
    kinds
}

/// The neighbours that a cell would have if the grid wrapped around.
fn around_the_back<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
) -> Cells<WIDTH, HEIGHT> {
    let is_near = |a: i8, b: i8, side: u8| a.abs_diff(b) <= 1 || a.abs_diff(b) == side - 1;
    let touches = |other: &Cell<WIDTH, HEIGHT>| {
        is_near(cell.row(), other.row(), HEIGHT) && is_near(cell.column(), other.column(), WIDTH)
    };
    let mut near: Cells<WIDTH, HEIGHT> = Cell::all().filter(touches).collect();
    near.set(cell, false);
    near & !cell.neighbours()
}
