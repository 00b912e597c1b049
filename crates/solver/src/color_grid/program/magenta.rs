//! The forced cells that could conflict with each other, which The Program shows in magenta.

use crate::color_grid::board::Board;
use crate::color_grid::color::Color;

/// The forced cells that share a group or a ban with another. `forced` is in reading order.
pub(super) fn magenta(board: &Board, forced: &[(usize, Color)]) -> Vec<usize> {
    if forced.len() == 1 {
        return Vec::new();
    }
    let rules = board.rules();
    let groups = board.groups();
    let mut members = vec![0_u16; groups.all().len()];
    for &(cell, _) in forced {
        for group in groups.of(cell) {
            members[group] += 1;
        }
    }
    let mut is_magenta = vec![false; forced.len()];
    for (index, &(cell, color)) in forced.iter().enumerate() {
        is_magenta[index] |= groups.of(cell).any(|group| members[group] > 1);
        for &step in rules.bans(color).iter().flat_map(|ban| ban.steps()) {
            let Some(neighbor) = rules.size().step(cell, step) else {
                continue;
            };
            if let Ok(other) = forced.binary_search_by_key(&neighbor, |&(cell, _)| cell) {
                is_magenta[index] = true;
                is_magenta[other] = true;
            }
        }
    }
    forced
        .iter()
        .zip(is_magenta)
        .filter_map(|(&(cell, _), is_magenta)| is_magenta.then_some(cell))
        .collect()
}
