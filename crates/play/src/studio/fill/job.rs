//! What a search is for.

use crate::puzzle::mode::Mode;
use crate::studio::design::DesignStatus;
use crate::studio::letter_grid::LetterGrid;
use crate::studio::puzzle::ColorGrid;
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use crate::studio::work::Work;
use crate::studio::worker::Request;
use solver::color_grid::{Checker, Grid, Rules};

/// A search goes on for as long as the same job is wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub(super) rules: Rules,
    pub(super) pins: Grid,
    /// The pins, and any paint that is to be finished.
    pub(super) kept: Grid,
    pub(super) seed: u64,
    pub(super) finishes_paint: bool,
}

impl Job {
    /// The job that the studio calls for. A job that is `finishing` the paint stays wanted until
    /// that paint changes.
    pub fn wanted(studio: &StudioState, finishing: Option<&Self>) -> Option<Self> {
        if let Some(job) = finishing
            && Self::finishing(studio, job.seed).as_ref() == finishing
        {
            return Some(job.clone());
        }
        if studio.workspace.is_refusing() {
            return None;
        }
        let setup = studio.setup();
        let is_impossible = studio.workspace.problem().is_some();
        let is_wanted = match studio.workspace.mode() {
            Mode::Read if is_impossible && studio.rests_on_flaws(&studio.status()) => false,
            Mode::Read if is_impossible || studio.awaits_new_grid() => true,
            Mode::Read if !studio.workspace.is_revealed() => fills_itself(setup, &studio.status()),
            _ if is_impossible => studio.workspace.is_revealed() || studio.workspace.is_asked(),
            _ => studio.awaits_answer() && studio.status().grid().is_none(),
        };
        is_wanted.then(|| Self::new(setup, studio.seed()))
    }

    /// A search for a grid that keeps the pins.
    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            rules: setup.rules.clone(),
            pins: setup.pins.clone(),
            kept: setup.pins.clone(),
            seed,
            finishes_paint: false,
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub fn finishes_paint(&self) -> bool {
        self.finishes_paint
    }

    /// Whether it is for these rules and pins.
    pub fn suits(&self, setup: &Setup) -> bool {
        self.rules == setup.rules && self.pins == setup.pins
    }

    /// A search for a grid that keeps the player's paint.
    pub fn finishing(studio: &StudioState, seed: u64) -> Option<Self> {
        let position = studio.workspace.position::<ColorGrid>();
        (!position.is_reading()).then(|| Self {
            kept: position.work.grid(position.setup),
            finishes_paint: true,
            ..Self::new(position.setup, seed)
        })
    }

    /// The request that sets a worker going on it.
    pub fn request(&self) -> Request {
        Request::Search {
            setup: Setup::new(self.rules.clone(), self.pins.clone()),
            paint: if self.finishes_paint {
                Work::painted(LetterGrid::of(&self.kept, &self.rules))
            } else {
                Work::default()
            },
            seed: self.seed,
        }
    }

    pub(super) fn is_met_by(&self, grid: &Grid) -> bool {
        self.kept.over(grid) == *grid && Checker::new(&self.rules, grid).is_solved()
    }
}

/// Whether a grid is sought without being asked for. Pins with no design may be a puzzle that the
/// player means to solve, so those are left alone.
pub(super) fn fills_itself(setup: &Setup, status: &DesignStatus) -> bool {
    match status {
        DesignStatus::Missing => setup.design.is_asked() || setup.pins.is_blank(),
        DesignStatus::AgainstRules(_) => true,
        DesignStatus::Holds(_) | DesignStatus::Flawed(_) | DesignStatus::AgainstPins(_) => false,
    }
}
