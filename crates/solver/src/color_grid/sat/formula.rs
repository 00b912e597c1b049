//! The rules and the pins, within a frame, as clauses.

use batsat::Lit;

use super::clauses::Clauses;
use super::frame::Frame;
use super::quota::{Balance, Quota};
use crate::color_grid::color::{Ban, Color, ColorSet};
use crate::color_grid::grid::Grid;
use crate::color_grid::parts::Distribution;
use crate::color_grid::room::room;
use crate::color_grid::rules::Rules;
use crate::color_grid::size::Size;
use crate::color_grid::spacing::{Reach, Spacing};

pub(super) struct Formula {
    pub(super) clauses: Clauses,
    grid: Size,
    frame: Frame,
    colors: ColorSet,
    /// The variables by colour and then by slot. A colour outside the frame has none.
    variables: Vec<Vec<Lit>>,
}

impl Formula {
    /// All but the quotas, which are most of the clauses.
    pub(super) fn new(rules: &Rules, pins: &Grid, frame: Frame, seed: u64) -> Self {
        let grid = rules.size();
        let colors = frame.colors(rules);
        let mut clauses = Clauses::new(seed);
        let slots = |color| usize::from(colors.contains(color)) * frame.slots(grid);
        let variables = rules
            .colors()
            .map(|color| clauses.variables(slots(color)))
            .collect();
        let mut formula = Self {
            clauses,
            grid,
            frame,
            colors,
            variables,
        };
        formula.add_pins(pins);
        if colors.len() > 1 {
            formula.add_one_color_a_slot();
        }
        for reach in Spacing::beyond_bans(rules).0 {
            formula.add_reach(&reach);
        }
        for color in colors.iter() {
            for cell in frame.touching(grid).cells(grid) {
                formula.add_bans(rules, cell, color);
                if must_be_in_square(rules, cell, color) {
                    formula.add_square(cell, color);
                }
            }
        }
        formula
    }

    /// The most clauses that [`Formula::new`] writes.
    pub(super) fn most_clauses(rules: &Rules, frame: Frame) -> u64 {
        let colors = frame.colors(rules).len();
        let reaches = Spacing::beyond_bans(rules).0;
        let rivals = reaches.iter().flat_map(|reach| reach.rivals);
        let spacing: usize = rivals.map(ColorSet::len).sum();
        (frame.slots(rules.size()) * (colors * (colors / 2 + 6) + spacing / 2)) as u64
    }

    pub(super) fn add_balance(&mut self, balance: &Balance) {
        let inputs = |quota: &Quota| {
            let variables = &self.variables[quota.color.index()];
            quota.slots.iter().map(|&slot| variables[slot]).collect()
        };
        balance.write(inputs, &mut self.clauses);
    }

    /// The cells that the solver's model gives a colour.
    pub(super) fn model(&self) -> Grid {
        let color_of = |cell| {
            let is_true = |literal| self.clauses.is_true(literal);
            self.colors
                .iter()
                .find(|&color| self.has(cell, color).is_some_and(is_true))
        };
        Grid::from_cells(self.grid, (0..self.grid.area()).map(color_of).collect())
    }

    /// `None` for a cell outside the frame.
    fn has(&self, cell: usize, color: Color) -> Option<Lit> {
        Some(self.variables[color.index()][self.frame.slot(self.grid, cell)?])
    }

    fn add_pins(&mut self, pins: &Grid) {
        for (cell, &pin) in pins.cells().iter().enumerate() {
            let Some(pin) = pin else { continue };
            for color in self.colors.iter() {
                if let Some(has) = self.has(cell, color) {
                    self.clauses
                        .add(&[Some(if color == pin { has } else { !has })]);
                }
            }
        }
    }

    fn add_one_color_a_slot(&mut self) {
        for slot in 0..self.frame.slots(self.grid) {
            let mut any = Vec::new();
            for (index, variables) in self.variables.iter().enumerate() {
                for earlier in &self.variables[..index] {
                    self.clauses
                        .add(&[Some(!variables[slot]), Some(!earlier[slot])]);
                }
                any.push(Some(variables[slot]));
            }
            self.clauses.add(&any);
        }
    }

    fn add_bans(&mut self, rules: &Rules, cell: usize, color: Color) {
        for ban in rules.bans(color).iter() {
            for &step in ban.steps() {
                let Some(later) = self.grid.step(cell, step).filter(|&other| other > cell) else {
                    continue;
                };
                let (Some(one), Some(other)) = (self.has(cell, color), self.has(later, color))
                else {
                    continue;
                };
                let [above, below] = match ban {
                    Ban::Island => self
                        .grid
                        .between(cell, later)
                        .map(|side| self.has(side, color)),
                    _ => [None; 2],
                };
                self.clauses.add(&[Some(!one), Some(!other), above, below]);
            }
        }
    }

    /// Keeps the rivals from the end of a step. A step back is the same pair from its other cell.
    fn add_reach(&mut self, reach: &Reach) {
        for cell in 0..self.grid.area() {
            let Some(later) = self
                .grid
                .step(cell, reach.step)
                .filter(|&other| other > cell)
            else {
                continue;
            };
            for color in self.colors.iter() {
                for rival in reach.rivals[color.index()].shared(self.colors).iter() {
                    if let (Some(one), Some(other)) =
                        (self.has(cell, color), self.has(later, rival))
                    {
                        self.clauses.add(&[Some(!one), Some(!other)]);
                    }
                }
            }
        }
    }

    /// Puts the colour in the 2x2 square that starts at the cell, if that is all in the frame.
    fn add_square(&mut self, cell: usize, color: Color) {
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|step| self.has(self.grid.step(cell, step)?, color));
        if square.iter().all(Option::is_some) {
            self.clauses.add(&square);
        }
    }
}

/// Whether the 2x2 square that starts at the cell must hold the colour.
///
/// Take a colour that fits only once in a square, and must have a quarter of a rectangle. Each of
/// the squares that tile the rectangle then holds it. SAT solvers are very slow to see such sums.
fn must_be_in_square(rules: &Rules, cell: usize, color: Color) -> bool {
    let square = Size {
        rows: 2,
        columns: 2,
    };
    if rules.colors().len() != square.area() || room(rules.bans(color), square) > 1 {
        return false;
    }
    let grid = rules.size();
    let (row, column) = grid.position(cell);
    let tiles_row_pair = column.is_multiple_of(2) && grid.columns.is_multiple_of(2);
    let tiles_column_pair = row.is_multiple_of(2) && grid.rows.is_multiple_of(2);
    rules.parts().sets.iter().any(|set| match set.distribution {
        _ if set.is_spread => false,
        Distribution::Rows => tiles_row_pair,
        Distribution::Columns => tiles_column_pair,
        Distribution::Blocks {
            quotas: Some(_), ..
        } => false,
        Distribution::Blocks { .. } | Distribution::Rings => tiles_row_pair && tiles_column_pair,
    })
}
