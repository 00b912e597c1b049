//! The inventory at the end of each quarter of a run.

use serde::{Deserialize, Serialize};

use super::odds;
use crate::studio::letter_grid::LetterGrid;
use crate::studio::scene::Scene;
use crate::studio::setup::Setup;
use solver::color_grid::Grid;
use solver::color_grid::program::{Inventory, Program, Trial};
use solver::text::prose::thousands;

const TITLES: [&str; 3] = ["First quarter", "Half time", "Third quarter"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quarter {
    /// Which quarter this is, from 1.
    pub number: usize,
    pub text: String,
    grid: LetterGrid,
}

impl Quarter {
    /// The quarters that the run has passed, on its way to the present grid.
    pub(super) fn all(program: &Program, trial: &Trial) -> Vec<Self> {
        let numbers = 1..=TITLES.len();
        numbers
            .filter_map(|number| Self::of(program, trial, number))
            .collect()
    }

    fn of(program: &Program, trial: &Trial, number: usize) -> Option<Self> {
        let rules = program.board().rules();
        let groups = program.board().groups();
        let area = rules.size().area();
        let cells = area * number / 4;
        if cells == 0 {
            return None;
        }
        let inventory = Inventory::at(program, cells)?;
        Some(Self {
            number,
            text: format!(
                "Cell {}. Groups finished: {} of {}. Cells forced: {}. Empty cells with a \
                 colour ruled out: {}%. Odds with no eraser: {}.",
                thousands(cells),
                thousands(inventory.finished_groups),
                thousands(groups.all().len()),
                thousands(inventory.forced),
                100 * inventory.narrowed / (area - cells),
                odds::one_in(trial.survival(program, cells))
            ),
            grid: LetterGrid::of(&inventory.grid, rules),
        })
    }

    pub fn title(&self) -> &'static str {
        TITLES[self.number - 1]
    }

    pub fn scene(&self, setup: &Setup) -> Scene {
        let mut scene = Scene::plain(setup, self.grid.adapted(&setup.rules));
        scene.greyed_columns = finished_columns(&scene.grid);
        scene
    }
}

/// The columns to grey out. A full grid has none, so that it shows as the picture that it is.
pub(super) fn finished_columns(grid: &Grid) -> Vec<usize> {
    let size = grid.size();
    let is_finished =
        |&column: &usize| (0..size.rows).all(|row| grid.get(size.cell(row, column)).is_some());
    if grid.is_full() {
        Vec::new()
    } else {
        (0..size.columns).filter(is_finished).collect()
    }
}
