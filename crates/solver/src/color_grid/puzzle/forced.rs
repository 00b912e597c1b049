//! The empty cells that can have only one colour.

use crate::color_grid::color::{Color, ColorSet};
use crate::color_grid::outlook::Outlook;

/// An empty cell that can have only one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    pub cell: usize,
    pub color: Color,
    pub reason: Reason,
}

/// Why a cell is forced. A `Closure` explains each step behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Every other colour is closed to the cell.
    LastColor,
    /// A group needs the colour in every one of its cells that is still open to it.
    LastPlaces {
        /// The group that needs the colour.
        group: usize,
    },
}

/// The cells with one colour left, in reading order.
pub(super) fn last_colors(outlook: &Outlook) -> Vec<Forced> {
    let forced = |(cell, open): (usize, &ColorSet)| {
        Some(Forced {
            cell,
            color: open.single()?,
            reason: Reason::LastColor,
        })
    };
    outlook.open.iter().enumerate().filter_map(forced).collect()
}

/// Every forced cell, once each: those with one colour left, then those that a group needs.
pub(super) fn all(outlook: &Outlook) -> Vec<Forced> {
    let mut forced = last_colors(outlook);
    let mut is_listed: Vec<bool> = outlook.open.iter().map(|open| open.len() == 1).collect();
    for (group, members) in outlook.groups.all().iter().enumerate() {
        for color in outlook.rules.colors() {
            if outlook.spare(group, color) != 0 {
                continue;
            }
            for cell in members.cells() {
                if outlook.open[cell].contains(color) && !is_listed[cell] {
                    is_listed[cell] = true;
                    forced.push(Forced {
                        cell,
                        color,
                        reason: Reason::LastPlaces { group },
                    });
                }
            }
        }
    }
    forced
}
