//! What a search is for.

use crate::play::color_grid::worker::Request;
use crate::play::color_grid::{ColorGrid, Setup, Work};
use crate::play::session::Session;
use crate::solver::color_grid::{Checker, Grid, Rules};

/// A search goes on for as long as the same job is wanted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub(super) rules: Rules,
    pub(super) pins: Grid,
    /// The pins, and any paint that is to be finished.
    pub(super) kept: Grid,
    pub(super) seed: u64,
    pub(super) finishes_paint: bool,
}

impl Job {
    /// The job that the session asks for. `finishing` counts while its paint is still the player's.
    pub(crate) fn wanted(session: &Session, finishing: Option<&Self>) -> Option<Self> {
        let Setup { rules, pins, .. } = session.position::<ColorGrid>()?.setup;
        if session.awaits_answer() || session.awaits_diagnosis() {
            return Some(Self {
                rules: rules.clone(),
                pins: pins.clone(),
                kept: pins.clone(),
                seed: session.search_seed(),
                finishes_paint: false,
            });
        }
        Self::finishing(session, finishing?.seed).filter(|job| Some(job) == finishing)
    }

    /// A search for a grid that keeps the player's paint.
    pub(crate) fn finishing(session: &Session, seed: u64) -> Option<Self> {
        let position = session.position::<ColorGrid>()?;
        Some(Self {
            rules: position.setup.rules.clone(),
            pins: position.setup.pins.clone(),
            kept: position.work.grid(position.setup),
            seed,
            finishes_paint: true,
        })
    }

    /// The request that sets a worker going on it.
    pub(crate) fn request(&self) -> Request {
        Request::Search {
            setup: Setup::new(self.rules.clone(), self.pins.clone()),
            paint: match self.finishes_paint {
                true => Work::painted(&self.rules, &self.kept),
                false => Work::default(),
            },
            seed: self.seed,
        }
    }

    pub(super) fn is_met_by(&self, grid: &Grid) -> bool {
        self.kept.over(grid) == *grid && Checker::new(&self.rules, grid).is_solved()
    }
}
