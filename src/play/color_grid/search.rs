//! The searches that a worker runs, a slice at a time, and the text that passes to and from it.

use super::program::Campaign;
use crate::solver::color_grid::{Checker, CompleteSearch, FastSearch, Grid, Outcome, Rules};

/// A slice is so much work, or so many sweeps of a small grid: some tens of milliseconds.
const SLICE: u64 = 6_000_000;
const SLICE_SWEEPS: u64 = 10_000;
/// After so many slices the fast search has stalled, and the complete one joins it.
const PATIENCE: u64 = 2;
const COMPLETE_SLICE: u64 = 700_000;

/// Asks for another slice of the search in hand.
pub(crate) const MORE: &str = "more";

/// The worker's end: it answers each request with a report.
pub(crate) struct Server {
    search: Option<Search>,
    campaign: Option<Campaign>,
}

impl Server {
    pub(crate) fn warm() -> Self {
        FastSearch::warm_up();
        Self {
            search: None,
            campaign: None,
        }
    }

    pub(crate) fn answer(&mut self, request: &str) -> String {
        let report = match request.split_once('\n') {
            Some(("program", setup)) => {
                self.campaign = setup.parse().ok().map(Campaign::new);
                None
            }
            Some(("order", order)) => self.campaign.as_mut().map(|own| own.obey(order)),
            _ => {
                if request != MORE {
                    // The old search goes first, so that the new one can have its memory.
                    self.search = None;
                    self.search = Search::start(request);
                }
                self.search.as_mut().map(Search::advance)
            }
        };
        report.unwrap_or_default()
    }
}

/// Asks for a grid that keeps the pins.
pub(crate) fn request(rules: &Rules, pins: &Grid, seed: u64) -> String {
    format!("{seed}\n{rules}\n{}", pins.to_text(rules))
}

/// Every budget is fixed, so a seed gives one grid on any machine.
struct Search {
    rules: Rules,
    pins: Grid,
    seed: u64,
    slices: u64,
    fast: FastSearch,
    complete: Option<CompleteSearch>,
}

impl Search {
    fn start(request: &str) -> Option<Self> {
        let mut lines = request.split('\n');
        let (seed, rules) = (lines.next()?.parse().ok()?, lines.next()?.parse().ok()?);
        let pins = Grid::parse(&rules, lines.next()?).ok()?;
        let fast = FastSearch::new(&rules, &pins, seed);
        Some(Self {
            rules,
            pins,
            seed,
            slices: 0,
            fast,
            complete: None,
        })
    }

    /// Runs a slice, and gives a report for [`Progress::read`].
    fn advance(&mut self) -> String {
        self.slices += 1;
        let is_solved = self
            .fast
            .step(SLICE.min(SLICE_SWEEPS * self.rules.size().area() as u64));
        if !is_solved && self.slices > PATIENCE {
            let start = || CompleteSearch::new(&self.rules, &self.pins, self.seed);
            match self.complete.get_or_insert_with(start).step(COMPLETE_SLICE) {
                Outcome::Found(grid) => return format!("0\n{}", grid.to_text(&self.rules)),
                Outcome::Exhausted => return "impossible".into(),
                Outcome::Searching => {}
            }
        }
        format!(
            "{}\n{}",
            self.fast.violations(),
            self.fast.grid().to_text(&self.rules)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Starting,
    Settling {
        grid: Grid,
        violations: usize,
    },
    /// The checker has passed it.
    Found(Grid),
    Impossible,
    /// The worker could not be started, or sent something that the checker turned down.
    Failed,
}

impl Progress {
    pub(crate) fn read(report: &str, rules: &Rules, pins: &Grid) -> Self {
        let (head, grid) = report.split_once('\n').unwrap_or((report, ""));
        let is_right = |grid: &Grid| {
            let mut pairs = pins.cells().iter().zip(grid.cells());
            pairs.all(|(pin, own)| pin.is_none() || pin == own)
                && Checker::new(rules, grid).is_solved()
        };
        match (head.parse(), Grid::parse(rules, grid)) {
            _ if head == "impossible" => Self::Impossible,
            (Ok(0), Ok(grid)) if is_right(&grid) => Self::Found(grid),
            (Ok(violations @ 1..), Ok(grid)) => Self::Settling { grid, violations },
            _ => Self::Failed,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self, Self::Starting | Self::Settling { .. })
    }
}
