//! Places the tightest colour by SAT, and leaves the others to the fast search.
//!
//! Such a colour may have only a few rigid patterns, which local changes never reach.

use super::decision::{Decision, Method, Proof};
use super::task::{Searcher, Task};
use super::trials::Trials;
use crate::color_grid::color::Color;
use crate::color_grid::complete::Outcome;
use crate::color_grid::fast::FastSearch;
use crate::color_grid::grid::Grid;
use crate::color_grid::room::room;
use crate::color_grid::rules::Rules;

/// What the other colours get before the first is placed in another way.
const SWEEPS: u64 = 8_000;

pub(super) struct ColorFirst {
    color: Color,
    placing: Trials,
    filling: Option<FastSearch>,
}

impl ColorFirst {
    pub(super) fn new(rules: &Rules) -> Self {
        let slack = |&color: &Color| {
            let bans = rules.bans(color);
            let neighbors = bans.strict_steps().len() + bans.iter().count();
            (room(bans, rules.size()), std::cmp::Reverse(neighbors))
        };
        let color = rules
            .colors()
            .min_by_key(slack)
            .expect("rules have colours");
        Self {
            color,
            placing: Trials::color(color),
            filling: None,
        }
    }

    fn start_filling(&mut self, placed: &Grid, task: &mut Task) {
        let pins = task.pins.over(placed);
        let seed = task.start_search();
        self.filling = Some(FastSearch::new(&task.rules, &pins, seed));
        self.placing = Trials::color(self.color);
    }
}

impl Searcher for ColorFirst {
    fn turn(&mut self, task: &mut Task) -> Option<Decision> {
        if let Some(search) = &mut self.filling {
            if let Some(grid) = task.sweep(search) {
                return Some(Decision::Found {
                    grid,
                    method: Method::ColorFirst,
                });
            }
            if search.work() >= SWEEPS * task.cells() {
                self.filling = None;
            }
            return Some(Decision::Undecided);
        }
        let (_, outcome) = self.placing.step(task)?;
        match outcome {
            Outcome::Searching => {}
            Outcome::Found(placed) => self.start_filling(&placed, task),
            Outcome::Exhausted => return Some(Decision::Impossible(Proof::Color(self.color))),
        }
        Some(Decision::Undecided)
    }
}
