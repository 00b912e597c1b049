//! The puzzle as read, and the player's work on it.

use serde::{Deserialize, Serialize};

use super::module::GridModule;
use crate::puzzle::help::Spot;
use crate::puzzle::scratch::{Scratch, Stroke};
use solver::text::grid::{Face, Setup};

/// No grid or table has more, so an edit beyond this is from a damaged save.
const MOST: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    /// A cell that was put back as it was read has no face here, so that it follows a correction.
    painted: Vec<(Spot, Option<Face>)>,
    marks: Vec<Spot>,
    /// The option that the player has noted for each entry of the table.
    pub(super) table: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Give(Spot, Face),
    Number(u8),
    Paint(Spot, Option<Face>),
    Mark(Spot),
    Note(usize, Option<usize>),
    /// Puts every cell back as it was read.
    Wipe,
}

impl Edit {
    pub(super) fn of(stroke: Stroke, start: &[Face]) -> Self {
        match stroke {
            Stroke::Paint(cell, face) => {
                Self::Paint(cell, Some(face).filter(|&face| face != start[cell]))
            }
            Stroke::Mark(cell) => Self::Mark(cell),
        }
    }

    pub(super) fn apply(self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Give(MOST.., _) | Self::Note(MOST.., _) => {}
            Self::Give(cell, face) => put(&mut setup.cells, cell, face, Face::BLACK),
            Self::Number(number) => setup.number = Some(number),
            Self::Paint(cell, face) => {
                match work.painted.iter_mut().find(|(other, _)| *other == cell) {
                    Some((_, painted)) => *painted = face,
                    None => work.painted.push((cell, face)),
                }
            }
            Self::Mark(cell) if work.marks.contains(&cell) => {
                work.marks.retain(|&other| other != cell)
            }
            Self::Mark(cell) => work.marks.push(cell),
            Self::Note(entry, option) => put(&mut work.table, entry, option, None),
            Self::Wipe => {
                work.painted.clear();
                work.marks.clear();
            }
        }
    }
}

fn put<T: Copy>(items: &mut Vec<T>, place: usize, item: T, filler: T) {
    items.resize(items.len().max(place + 1), filler);
    items[place] = item;
}

impl Work {
    pub(super) fn scratch(&self, module: &GridModule, setup: &Setup) -> Scratch {
        let mut grid = module.format.start(&setup.cells);
        let free = module.free_cells();
        for &(cell, face) in &self.painted {
            if let Some(face) = face.filter(|_| free.contains(&cell)) {
                grid[cell] = face;
            }
        }
        let marks = free.filter(|cell| self.marks.contains(cell) && grid[*cell].is_shade());
        Scratch {
            marks: marks.collect(),
            grid,
        }
    }

    /// Whether no cell has been pressed, even to be pressed back.
    pub(super) fn is_untouched(&self) -> bool {
        self.painted.is_empty()
    }

    pub(super) fn noted(&self, entry: usize) -> Option<usize> {
        self.table.get(entry).copied().flatten()
    }
}
