//! What pointing at a cell shows: its groups, lit on the board and counted in the caption.

use super::scene::Scene;
use solver::color_grid::Size;
use solver::text::prose::capitalised;

#[derive(Clone, Debug, PartialEq)]
pub struct Spotlight {
    /// The cell, as it is spoken.
    pub description: String,
    pub groups: Vec<GroupCount>,
    /// The outline, as an SVG path in which a cell is one unit wide and high.
    pub outline: String,
    /// The cells that are not lit, as such a path.
    pub dimmed: String,
    /// The empty cells that are lit, which need brightening because they are dark already.
    pub brightened: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupCount {
    pub set: usize,
    pub name: String,
    /// One for each colour.
    pub shares: Vec<Share>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub count: usize,
    /// A spread has none.
    pub quota: Option<usize>,
}

impl Spotlight {
    /// Lights all of a cell's groups, or its group in one set. In a layout, whose groups say little,
    /// it lights the cell's colour unless a set is given.
    pub fn on(scene: &Scene, cell: usize, only: Option<usize>) -> Self {
        let size = scene.rules.size();
        let mut is_lit = vec![false; size.area()];
        let mut groups = Vec::new();
        for (set, index) in scene.groups.of(cell).enumerate() {
            if only.map_or(scene.rules.is_layout(), |only| only != set) {
                continue;
            }
            let group = &scene.groups.all()[index];
            for member in group.cells() {
                is_lit[member] = true;
            }
            let share = |color| Share {
                count: scene.cells_with(index, color).len(),
                quota: (!scene.rules.parts().sets[set].is_spread).then(|| group.quota(color)),
            };
            groups.push(GroupCount {
                set,
                name: capitalised(&scene.explainer().group(index)),
                shares: scene.rules.colors().map(share).collect(),
            });
        }
        if only.is_none() && scene.rules.is_layout() {
            is_lit = Vec::from_iter(
                scene
                    .grid
                    .cells()
                    .iter()
                    .map(|&other| other == scene.grid.get(cell)),
            );
        }
        let (row, column) = size.position(cell);
        Self {
            description: scene.describe(cell),
            groups,
            outline: format!("M{column} {row}h1v1h-1z"),
            dimmed: path(size, |cell| !is_lit[cell]),
            brightened: path(size, |cell| is_lit[cell] && scene.grid.get(cell).is_none()),
        }
    }
}

/// A rectangle for each run of chosen cells in a row.
fn path(size: Size, is_chosen: impl Fn(usize) -> bool) -> String {
    let mut path = String::new();
    for row in 0..size.rows {
        let mut column = 0;
        while column < size.columns {
            let run = (column..size.columns)
                .take_while(|&at| is_chosen(size.cell(row, at)))
                .count();
            if run > 0 {
                path += &format!("M{column} {row}h{run}v1h-{run}z");
            }
            column += run + 1;
        }
    }
    path
}
