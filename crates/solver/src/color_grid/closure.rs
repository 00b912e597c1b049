//! Why a colour is closed to a cell, and what the bans say of it given the cells around.

use super::color::{Ban, Color};
use super::grid::Grid;
use super::rules::Rules;

/// Why a cell cannot take a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    /// The colour would touch itself.
    Banned {
        /// The ban that it would break.
        ban: Ban,
        /// The cell that has the colour already.
        neighbor: usize,
    },
    /// One of the cell's groups has its quota of the colour.
    QuotaMet {
        /// The group.
        group: usize,
    },
    /// The cell is the last that can join two diagonal cells of another colour with an island ban.
    Bridge {
        /// The colour that the cell must have.
        color: Color,
        /// The cells to be joined.
        cells: [usize; 2],
    },
}

/// The bans that the cell would break if it had the colour, each with the other cell.
pub(super) fn clashes<'a>(
    rules: &Rules,
    grid: &'a Grid,
    cell: usize,
    color: Color,
) -> impl Iterator<Item = (Ban, usize)> + use<'a> {
    let size = grid.size();
    let steps = |ban: Ban| ban.steps().iter().map(move |&step| (ban, step));
    rules
        .bans(color)
        .iter()
        .flat_map(steps)
        .filter_map(move |(ban, step)| {
            let neighbor = size
                .step(cell, step)
                .filter(|&other| grid.get(other) == Some(color))?;
            let is_other = |&side: &usize| has_other_color(grid, side, color);
            let is_broken = ban != Ban::Island || size.between(cell, neighbor).iter().all(is_other);
            is_broken.then_some((ban, neighbor))
        })
}

/// One way in which the cell would break a ban by taking the colour.
pub(super) fn ban_closure(
    rules: &Rules,
    grid: &Grid,
    cell: usize,
    color: Color,
) -> Option<Closure> {
    match clashes(rules, grid, cell, color).next() {
        Some((ban, neighbor)) => Some(Closure::Banned { ban, neighbor }),
        None if rules.islands().is_empty() => None,
        None => bridge(rules, grid, cell, color),
    }
}

/// Two cells of an island colour that the cell would cut apart by taking another colour.
fn bridge(rules: &Rules, grid: &Grid, cell: usize, taken: Color) -> Option<Closure> {
    let size = grid.size();
    Ban::Island.steps().iter().find_map(|&step| {
        let diagonal = size.step(cell, step)?;
        let cells = size.between(cell, diagonal);
        let color = grid.get(cells[0])?;
        let is_needed = color != taken
            && rules.islands().contains(color)
            && grid.get(cells[1]) == Some(color)
            && has_other_color(grid, diagonal, color);
        is_needed.then_some(Closure::Bridge { color, cells })
    })
}

fn has_other_color(grid: &Grid, cell: usize, color: Color) -> bool {
    grid.get(cell).is_some_and(|other| other != color)
}
