//! The search for a grid, as the page follows it.

mod job;
mod no_grid;
mod remedy;
#[cfg(test)]
mod tests;

pub(crate) use self::job::Job;
pub(crate) use self::no_grid::NoGrid;
pub(crate) use self::remedy::Remedy;

use super::search::News;
use super::verdict::Verdict;
use super::worker::{Reply, Request};
use super::{Edit, words};
use crate::play::desk::Desk;
use crate::play::message::WorkerFailed;
use crate::play::problem::Problem;
use crate::play::prose::{count, list, thousands};
use crate::play::puzzle::Mode;
use crate::play::session::Session;
use crate::solver::color_grid::{Grid, Method};

/// Until this much work SAT has had only a few turns, and the worker is still small.
const LIGHT_WORK: u64 = 60_000_000;

#[derive(Clone, Debug, PartialEq)]
enum Progress {
    Starting,
    Settling {
        grid: Grid,
        violations: usize,
        methods: Vec<Method>,
    },
    /// The checker has passed it.
    Found(Grid, Method),
    Impossible(NoGrid),
    /// The worker failed, or sent something that the checker turned down.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fill {
    job: Job,
    progress: Progress,
    /// In milliseconds, on the clock that `now` is read from.
    started: f64,
    elapsed: u64,
    work: u64,
}

impl Fill {
    pub(crate) fn start(job: Job, now: f64) -> Self {
        Self {
            job,
            progress: Progress::Starting,
            started: now,
            elapsed: 0,
            work: 0,
        }
    }

    /// Takes a reply, and gives the request for more work if there is more to do.
    pub(crate) fn hear(&mut self, reply: Result<Reply, WorkerFailed>, now: f64) -> Option<Request> {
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
            News::Settling {
                grid,
                violations,
                methods,
            } => Progress::Settling {
                grid: grid.read(rules)?,
                violations,
                methods,
            },
            News::Found(grid, method) => {
                let grid = grid.read(rules).filter(|grid| self.job.is_met_by(grid))?;
                Progress::Found(grid, method)
            }
            News::Impossible(findings) => {
                Progress::Impossible(NoGrid::new(&self.job, &findings, self.no_grid())?)
            }
        })
    }

    /// Whether this one should stay on show for the moment that `next` has nothing to show yet.
    ///
    /// Most grids are found at once, and the board would otherwise blink between one and the next.
    pub(crate) fn stands_in_for(&self, next: &Self) -> bool {
        next.progress == Progress::Starting
            && self.found().is_some()
            && self.job.rules == next.job.rules
    }

    pub(crate) fn is_running(&self) -> bool {
        match &self.progress {
            Progress::Starting | Progress::Settling { .. } => true,
            Progress::Impossible(no_grid) => no_grid.pending.is_some(),
            Progress::Found(..) | Progress::Failed => false,
        }
    }

    /// The grid so far, which stands in for the player's on the board.
    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.progress {
            Progress::Settling { grid, .. } | Progress::Found(grid, _) => Some(grid),
            _ => None,
        }
    }

    pub(crate) fn found(&self) -> Option<&Grid> {
        self.grid().filter(|_| !self.is_running())
    }

    /// The grid that was found, in canonical text.
    pub(crate) fn answer(&self) -> Option<String> {
        Some(self.found()?.to_text(&self.job.rules))
    }

    /// Whether it has finished the player's paint, which it should now replace.
    pub(crate) fn has_finished_paint(&self) -> bool {
        self.job.finishes_paint && self.found().is_some()
    }

    /// Makes the grid that was found the player's paint, in one move.
    pub(crate) fn keep(&self, desk: &mut Desk) {
        let Some(grid) = self.answer() else { return };
        desk.act(Session::hide);
        if !desk.session().is_generated() {
            desk.switch(Mode::Solve);
        }
        Edit::Fill(grid).make(desk);
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.progress {
            Progress::Starting => Verdict::Looking("Looking…".into()),
            Progress::Settling {
                violations,
                methods,
                ..
            } => Verdict::Looking(format!(
                "Still looking after {} s, with {} left. Trying {}.",
                self.elapsed / 1000,
                count(*violations, "violation"),
                list(methods.iter().map(|&method| method_name(method)))
            )),
            Progress::Found(grid, method) => Verdict::Success(format!(
                "Found in {}. {}{}",
                self.time(),
                words::all_met(&self.job.rules),
                words::repetition(grid, *method).unwrap_or_default()
            )),
            Progress::Impossible(no_grid) => Verdict::NoGrid(Problem::new(no_grid.reason())),
            Progress::Failed => Verdict::NoGrid(Problem::new(
                "The search could not run. Reload the page and try again.",
            )),
        }
    }

    pub(crate) fn no_grid(&self) -> Option<&NoGrid> {
        match &self.progress {
            Progress::Impossible(no_grid) => Some(no_grid),
            _ => None,
        }
    }

    /// What the worker is still doing after a proof.
    pub(crate) fn follow_up(&self) -> Option<String> {
        Some(format!(
            "{}, after {} s…",
            self.no_grid()?.pending?,
            self.elapsed / 1000
        ))
    }

    /// Keeps the proof and what is known so far. It tells whether there was a diagnosis to stop.
    pub(crate) fn stop_diagnosis(&mut self) -> bool {
        match &mut self.progress {
            Progress::Impossible(no_grid) => no_grid.pending.take().is_some(),
            _ => false,
        }
    }

    /// Whether its worker may now hold much memory, which only ending the worker gives back.
    pub(crate) fn is_heavy(&self) -> bool {
        self.work > LIGHT_WORK
    }

    /// How it stands in a race, in a few words.
    pub(crate) fn standing(&self) -> String {
        match self.progress {
            Progress::Starting | Progress::Settling { .. } => "looking".into(),
            Progress::Found(..) => format!("done in {}", self.time()),
            Progress::Impossible(_) => "there is no grid".into(),
            Progress::Failed => "stopped".into(),
        }
    }

    fn time(&self) -> String {
        format!("{} ms", thousands(self.elapsed.max(1)))
    }
}

fn method_name(method: Method) -> &'static str {
    match method {
        Method::Fast => "small changes",
        Method::Restarts => "fresh starts",
        Method::Parts => "small parts alone",
        Method::ColorFirst => "the tightest colour first",
        Method::Sat => "logic on the whole grid (SAT)",
        Method::Backtracking => "backtracking",
        Method::Tiles => "tiles that repeat",
    }
}
