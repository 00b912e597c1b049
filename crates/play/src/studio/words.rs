//! Cells, sizes, sets and times, in English.

use std::fmt::Display;

use solver::color_grid::{
    Amount, Ban, Bans, Distribution, Grid, MAX_CLASSIC_COLORS, Method, Rules, Size,
};
use solver::text::prose::{either, thousands};

pub(super) const ALL_MET: &str = "This grid follows all your rules.";

pub(super) fn cell(rules: &Rules, cell: usize) -> String {
    let (row, column) = rules.size().position(cell);
    format!("row {}, column {}", row + 1, column + 1)
}

pub(super) fn size(Size { rows, columns }: Size) -> String {
    format!("{rows}×{columns}")
}

/// What one group of the set is called.
pub fn set(set: &Distribution) -> String {
    match set {
        Distribution::Rows => "row".into(),
        Distribution::Columns => "column".into(),
        Distribution::Blocks { size: block, .. } => format!("{} block", size(*block)),
        Distribution::Rings => "ring".into(),
    }
}

/// Why a layout has no hints, puzzles or Program. `lead` is like "Hints don't work".
pub fn not_for_layouts(lead: &str) -> String {
    format!(
        "{lead} with more than {MAX_CLASSIC_COLORS} colours, or with amounts, even shares, a gap, \
         spreading or colours kept apart."
    )
}

pub(super) fn clashes(number: usize) -> String {
    match number {
        1 => "1 clash".into(),
        _ => format!("{} clashes", thousands(number)),
    }
}

/// "up to 20 navy".
pub(super) fn amount(amount: Amount, name: &str) -> String {
    match amount {
        Amount::Exactly(cells) => format!("{} {name}", thousands(cells)),
        Amount::UpTo(cells) => format!("up to {} {name}", thousands(cells)),
    }
}

pub(super) fn unreadable(what: &str, error: &dyn Display) -> String {
    format!("The {what} can't be read: {error}.")
}

/// How a colour would touch itself in breaking the ban.
pub(super) fn touch(ban: Ban) -> &'static str {
    match ban {
        Ban::Horizontal => "sideways",
        Ban::Vertical => "above or below",
        Ban::Corner => "at a corner",
        Ban::Island => "by just a corner",
    }
}

/// The same for several bans: "along an edge or at a corner".
pub(super) fn touches(bans: Bans) -> String {
    let mut ways = match (bans.contains(Ban::Horizontal), bans.contains(Ban::Vertical)) {
        (true, true) => vec!["along an edge"],
        (true, false) => vec![touch(Ban::Horizontal)],
        (false, true) => vec!["above", "below"],
        (false, false) => Vec::new(),
    };
    for ban in [Ban::Corner, Ban::Island] {
        if bans.contains(ban) {
            ways.push(touch(ban));
        }
    }
    either(ways)
}

/// A sentence to follow another, if the grid repeats.
pub(super) fn repetition(grid: &Grid, method: Method) -> Option<String> {
    let tile = size(grid.tile()?);
    Some(match method {
        Method::Tiles => format!(" It repeats the same {tile} pattern, as nothing else turned up."),
        _ => format!(" It repeats the same {tile} pattern."),
    })
}

/// "56 ms", "24 s".
pub(super) fn duration(milliseconds: u64) -> String {
    match milliseconds {
        ..10_000 => format!("{} ms", thousands(milliseconds.max(1))),
        _ => format!("{} s", thousands(milliseconds / 1000)),
    }
}
