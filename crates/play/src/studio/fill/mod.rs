//! The search for a grid, as the page follows it.

mod job;
mod no_grid;
mod phrases;
mod remedy;
mod repeat;
#[cfg(test)]
mod tests;

pub use self::job::Job;
pub use self::no_grid::NoGrid;
pub use self::remedy::Remedy;

use self::no_grid::Proved;
use self::repeat::Repeat;
use super::design::{Design, Origin};
use super::edit::Edit;
use super::letter_grid::LetterGrid;
use super::look::Look;
use super::search::News;
use super::setup::Setup;
use super::state::StudioState;
use super::verdict::Verdict;
use super::words;
use super::worker::{Reply, Request};
use crate::puzzle::message::WorkerFailed;
use crate::puzzle::mode::Mode;
use solver::color_grid::{Grid, Method, Rules};
use solver::text::problem::Problem;

/// Up to this much work, SAT has had only a few turns and so has taken little memory.
const LIGHT_WORK: u64 = 60_000_000;

#[derive(Clone, Debug, PartialEq)]
enum Progress {
    Starting,
    Settling {
        grid: Grid,
        violations: usize,
    },
    /// The player has stopped a layout's search, and can still take its best grid.
    Stopped {
        grid: Grid,
        violations: usize,
    },
    /// The checker has passed it.
    Found(Grid, Method),
    Impossible(Box<Proved>),
    /// The worker failed, or sent something that the checker turned down.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    job: Job,
    progress: Progress,
    /// When the search began, in milliseconds on the clock that `now` is read from.
    started: f64,
    elapsed: u64,
    work: u64,
    /// Whether the search gave the grid that was on show, and what came of that.
    repeat: Option<Repeat>,
}

impl Fill {
    pub fn start(job: Job, now: f64) -> Self {
        Self {
            job,
            progress: Progress::Starting,
            started: now,
            elapsed: 0,
            work: 0,
            repeat: None,
        }
    }

    /// Takes a reply, and gives the request for more work if there is more to do.
    pub fn on_reply(&mut self, reply: Result<Reply, WorkerFailed>, now: f64) -> Option<Request> {
        if !self.is_running() {
            return None;
        }
        self.elapsed = (now - self.started).round() as u64;
        let mut progress = None;
        if let Ok(Reply::Search(report)) = reply {
            self.work = report.work;
            progress = self.checked(report.news);
        }
        if let Some(progress) = progress {
            self.progress = progress;
        } else if !self.stop_diagnosis() {
            self.progress = Progress::Failed;
        }
        self.is_running().then_some(Request::KeepSearching)
    }

    fn checked(&self, news: News) -> Option<Progress> {
        let rules = &self.job.rules;
        Some(match news {
            News::Settling { grid, violations } => Progress::Settling {
                grid: grid.exact(rules)?,
                violations,
            },
            News::Found(grid, method) => {
                let grid = grid.exact(rules).filter(|grid| self.job.is_met_by(grid))?;
                Progress::Found(grid, method)
            }
            News::Impossible(findings) => {
                Progress::Impossible(Box::new(Proved::new(&self.job, findings, self.proved())?))
            }
        })
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    pub(super) fn is_for(&self, rules: &Rules) -> bool {
        self.job.rules == *rules
    }

    pub fn is_running(&self) -> bool {
        match &self.progress {
            Progress::Starting | Progress::Settling { .. } => true,
            Progress::Impossible(proved) => proved.pending().is_some(),
            Progress::Stopped { .. } | Progress::Found(..) | Progress::Failed => false,
        }
    }

    /// Whether it is running, and has taken long enough to report.
    pub fn is_under_way(&self) -> bool {
        self.is_running() && self.progress != Progress::Starting
    }

    /// The grid so far, which stands in for the player's on the board.
    pub fn settling(&self) -> Option<&Grid> {
        match &self.progress {
            Progress::Settling { grid, .. } | Progress::Stopped { grid, .. } => Some(grid),
            _ => None,
        }
    }

    pub fn found(&self) -> Option<&Grid> {
        match &self.progress {
            Progress::Found(grid, _) => Some(grid),
            _ => None,
        }
    }

    /// The grid that was found, with the rules and pins that it was found for.
    pub fn outcome(&self, look: &Look) -> Option<Setup> {
        let Job {
            rules,
            pins,
            seed,
            finishes_paint,
            ..
        } = &self.job;
        Some(Setup {
            rules: rules.clone(),
            pins: pins.clone(),
            look: look.clone(),
            design: Design {
                seed: Some(*seed).filter(|_| !finishes_paint && self.repeat.is_none()),
                ..Design::asked(LetterGrid::of(self.found()?, rules))
            },
        })
    }

    /// Answers New grid with another grid than the design, or else finds out why there is none.
    pub(super) fn avoid_repeat(&mut self, studio: &StudioState) {
        let Job {
            rules, pins, seed, ..
        } = &self.job;
        if let Progress::Found(grid, _) = &mut self.progress
            && studio.awaits_new_grid()
            && !studio.is_as_linked()
            && studio.status().grid() == Some(grid)
        {
            self.repeat = Some(Repeat::avoid(grid, rules, pins, *seed));
        }
    }

    /// Makes the grid that was found part of the work: the paint that it finishes, or the design.
    pub(crate) fn apply(&self, studio: &mut StudioState) {
        let setup = studio.setup();
        let Some(Setup { mut design, .. }) = self.outcome(&setup.look) else {
            return;
        };
        if self.job.finishes_paint {
            return studio.edit([Edit::Fill(design.grid)]);
        }
        if !studio.workspace.is_revealed() && !setup.design.is_asked() {
            design.origin = Origin::Sample;
        }
        let is_designing = studio.workspace.mode() == Mode::Read;
        // Undo must not lead to a state that looks the same, or would only be filled again.
        let is_same = self.repeat.is_some_and(|repeat| repeat != Repeat::Replaced);
        if is_same {
            design.seed = setup.design.seed;
        }
        if is_designing
            && !is_same
            && !studio.is_as_linked()
            && !job::fills_itself(setup, &setup.status())
        {
            studio.edit([Edit::Show(design)]);
        } else {
            studio.add_to_present(Edit::Show(design));
        }
        if is_designing {
            studio.stop_search();
        }
    }

    /// Whether the board has a layout's best grid so far.
    pub fn shows_best(&self) -> bool {
        self.settling().is_some() && self.job.rules.is_layout()
    }

    /// Ends the search, and makes a layout's best grid part of the work, clashes and all.
    pub fn take_best(&self, studio: &mut StudioState) {
        let so_far = self
            .settling()
            .map(|grid| LetterGrid::of(grid, &self.job.rules));
        let Some(grid) = so_far.or_else(|| Some(self.proved()?.best()?.grid.clone())) else {
            return;
        };
        studio.stop_search();
        if self.job.finishes_paint {
            return studio.edit([Edit::Fill(grid)]);
        }
        studio.workspace.switch(Mode::Read);
        studio.edit([Edit::Show(Design::by_hand(grid))]);
    }

    pub(crate) fn verdict(&self, look: &Look) -> Verdict {
        match &self.progress {
            Progress::Starting => Verdict::Looking("Looking…".into()),
            Progress::Stopped { violations, .. } => Verdict::Looking(format!(
                "Stopped. The best grid so far has {}.",
                words::clashes(*violations)
            )),
            Progress::Settling { violations, .. } => {
                let (seconds, clashes) = (self.elapsed / 1000, words::clashes(*violations));
                Verdict::Looking(match self.shows_best() {
                    true => format!(
                        "Still looking after {seconds} s. The best grid so far has {clashes}."
                    ),
                    false => format!("Still looking after {seconds} s, with {clashes} left."),
                })
            }
            Progress::Found(grid, method) => {
                match self
                    .repeat
                    .and_then(|repeat| repeat.sentence(&self.job.pins))
                {
                    Some(sentence) => Verdict::Guide(sentence),
                    None => Verdict::Success(format!(
                        "{}{}",
                        words::ALL_MET,
                        words::repetition(grid, *method).unwrap_or_default()
                    )),
                }
            }
            Progress::Impossible(proved) => {
                Verdict::NoGrid(Problem::new(proved.reason(&self.job, look)))
            }
            Progress::Failed => Verdict::NoGrid(Problem::new(
                "The search couldn't run. Reload the page and try again.",
            )),
        }
    }

    pub fn no_grid(&self, look: &Look) -> Option<NoGrid> {
        Some(self.proved()?.told(&self.job, look))
    }

    fn proved(&self) -> Option<&Proved> {
        match &self.progress {
            Progress::Impossible(proved) => Some(proved),
            _ => None,
        }
    }

    /// What the worker is still doing after a proof.
    pub fn follow_up(&self) -> Option<String> {
        Some(format!(
            "{}, after {} s…",
            self.proved()?.pending()?,
            self.elapsed / 1000
        ))
    }

    /// Stops, but keeps a proof or a layout's best grid. It tells whether there was either to keep.
    pub fn interrupt(&mut self) -> bool {
        match &self.progress {
            Progress::Settling {
                grid, violations, ..
            } if self.shows_best() => {
                self.progress = Progress::Stopped {
                    grid: grid.clone(),
                    violations: *violations,
                };
                true
            }
            _ => self.stop_diagnosis(),
        }
    }

    fn stop_diagnosis(&mut self) -> bool {
        match &mut self.progress {
            Progress::Impossible(proved) => proved.stop(),
            _ => false,
        }
    }

    /// Whether its worker may now hold much memory, which only ending the worker gives back.
    pub fn is_heavy(&self) -> bool {
        self.work > LIGHT_WORK
    }
}
