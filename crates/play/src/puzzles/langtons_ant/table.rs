//! The table in which the player notes each colour's turn.

use crate::puzzle::staged_grid::{Heading, Table};
use solver::puzzles::langtons_ant::readout::PALETTE;
use solver::puzzles::langtons_ant::{COLORS, Color, Role};
use solver::text::grid::Paint;

pub(super) const TABLE: Table = Table {
    title: "Turns",
    entries: COLORS,
    heading: |entry| Heading::of(paint(Color::ALL[entry])),
    options: &[
        ("turns left", "left"),
        ("turns right", "right"),
        ("not in use", "–"),
    ],
    presses: &[LEFT, RIGHT, UNUSED],
};

/// The places of those options.
const LEFT: usize = 0;
const RIGHT: usize = 1;
pub(super) const UNUSED: usize = 2;

pub(super) fn paint(color: Color) -> Paint {
    PALETTE[color as usize + 1]
}

pub(super) fn option(role: Role) -> usize {
    if !role.is_used {
        UNUSED
    } else if role.turns_left {
        LEFT
    } else {
        RIGHT
    }
}

/// The next colour by the player's own table, right or not. An empty table skips none.
pub(super) fn next_paint(present: Paint, table: &[Option<usize>]) -> Paint {
    let present = Color::ALL
        .into_iter()
        .find(|&color| paint(color) == present);
    let is_empty = table.iter().all(Option::is_none);
    paint(Color::after(present, |color| {
        is_empty || matches!(table.get(color as usize), Some(Some(LEFT | RIGHT)))
    }))
}
