//! Blocks with quotas of their own, and how those follow a change to the rest of the rules.

use super::camera::Layout;
use super::stroke::Area;
use solver::color_grid::{Distribution, Rules, SetRule, Size};
use solver::text::prose::count;

/// A block whose quotas are being edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub set: usize,
    /// The block's place in reading order.
    pub number: usize,
    first_cell: usize,
    pub size: Size,
    pub quotas: Vec<u16>,
}

impl Block {
    /// The one that a cell is in. None unless the set is of blocks with quotas.
    pub fn at(rules: &Rules, set: usize, cell: usize) -> Option<Self> {
        let rule = rules.parts().sets.get(set).filter(|rule| !rule.is_spread)?;
        let Distribution::Blocks { size, quotas } = &rule.distribution else {
            return None;
        };
        let grid = rules.size();
        let (row, column) = grid.position(cell.min(grid.area() - 1));
        let (down, along) = (row / size.rows, column / size.columns);
        let number = blocks_in(grid, *size).cell(down, along);
        Some(Self {
            set,
            number,
            first_cell: grid.cell(down * size.rows, along * size.columns),
            size: *size,
            quotas: match quotas {
                Some(lists) => lists[number].clone(),
                None => equal_shares(rules, *size),
            },
        })
    }

    /// The block's area, in CSS pixels.
    pub fn frame(&self, layout: &Layout) -> Area {
        let [left, top] = layout.place(self.first_cell);
        Area {
            left,
            top,
            width: layout.cell[0] * self.size.columns as f64,
            height: layout.cell[1] * self.size.rows as f64,
        }
    }

    /// What is wrong with the sum of its quotas.
    pub fn imbalance(&self) -> Option<String> {
        let sum = self
            .quotas
            .iter()
            .map(|&quota| usize::from(quota))
            .sum::<usize>();
        let area = self.size.area();
        let off = sum.abs_diff(area);
        let way = if sum > area { "too many" } else { "short" };
        (off > 0).then(|| format!("{} {way}", count(off, "cell")))
    }
}

/// Quotas that have all come back to equal shares are no longer written out.
pub(super) fn set(set: &mut Distribution, rules: &Rules, block: usize, color: usize, quota: u16) {
    let Distribution::Blocks { size, quotas } = set else {
        return;
    };
    let equal = vec![equal_shares(rules, *size); blocks_in(rules.size(), *size).area()];
    let mut lists = quotas.take().unwrap_or_else(|| equal.clone());
    lists[block][color] = quota;
    *quotas = Some(lists).filter(|lists| *lists != equal);
}

/// The new colour starts with no cells, so every block still adds up.
pub(super) fn add_color(sets: &mut [SetRule]) {
    for (_, lists) in unequal(sets) {
        for list in lists {
            list.push(0);
        }
    }
}

/// The other colours share its cells, so every block still adds up.
pub(super) fn remove_color(sets: &mut [SetRule], color: usize) {
    for (_, lists) in unequal(sets) {
        for (block, list) in lists.iter_mut().enumerate() {
            let freed = usize::from(list.remove(color));
            let others = list.len();
            // Each block starts with another colour, so that what is left over goes round.
            for turn in block..block + freed {
                list[turn % others] += 1;
            }
        }
    }
}

/// The pattern of quotas is cut short, or repeated, to fill a grid of another size.
pub(super) fn repeat(set: &mut SetRule, from: Size, to: Size) {
    for (block, lists) in unequal(std::slice::from_mut(set)) {
        let (old, new) = (blocks_in(from, block), blocks_in(to, block));
        let copy = |number| {
            let (down, along) = new.position(number);
            lists[old.cell(down % old.rows, along % old.columns)].clone()
        };
        *lists = (0..new.area()).map(copy).collect();
    }
}

fn unequal(sets: &mut [SetRule]) -> impl Iterator<Item = (Size, &mut Vec<Vec<u16>>)> {
    sets.iter_mut()
        .filter_map(|set| match &mut set.distribution {
            Distribution::Blocks { size, quotas } => Some((*size, quotas.as_mut()?)),
            _ => None,
        })
}

fn equal_shares(rules: &Rules, block: Size) -> Vec<u16> {
    let colors = rules.colors().len();
    vec![(block.area() / colors) as u16; colors]
}

/// How many blocks there are down and along.
fn blocks_in(grid: Size, block: Size) -> Size {
    Size {
        rows: grid.rows / block.rows,
        columns: grid.columns / block.columns,
    }
}
