//! The search for a grid, as the page follows it.

use super::search::Report;
use super::verdict::Verdict;
use super::worker::{Reply, Request};
use super::{ColorGrid, Edit, Setup, words};
use crate::play::desk::Desk;
use crate::play::message::WorkerFailed;
use crate::play::problem::Problem;
use crate::play::prose::{count, thousands};
use crate::play::puzzle::Mode;
use crate::play::session::Session;
use crate::solver::color_grid::{Checker, Grid, Groups, Rules, refute};

/// What a search is for. It goes on for as long as the same job is wanted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    rules: Rules,
    /// The cells that must be kept.
    kept: Grid,
    seed: u64,
    finishes_paint: bool,
}

impl Job {
    /// The job that the session asks for. `finishing` counts while its paint is still the player's.
    pub(crate) fn wanted(session: &Session, finishing: Option<&Self>) -> Option<Self> {
        let Setup { rules, pins, .. } = session.position::<ColorGrid>()?.setup;
        if session.awaits_answer() {
            let seed = session.search_seed();
            return Some(Self {
                rules: rules.clone(),
                kept: pins.clone(),
                seed,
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
            kept: position.work.grid(position.setup),
            seed,
            finishes_paint: true,
        })
    }

    fn is_met_by(&self, grid: &Grid) -> bool {
        let mut pairs = self.kept.cells().iter().zip(grid.cells());
        pairs.all(|(kept, found)| kept.is_none() || kept == found)
            && Checker::new(&self.rules, grid).is_solved()
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Progress {
    Starting,
    Settling {
        grid: Grid,
        violations: usize,
    },
    /// The checker has passed it.
    Found(Grid),
    /// Counting alone shows that there is no grid, for this reason.
    Refuted(String),
    Exhausted,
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
}

impl Fill {
    /// With the request that sets the worker going, unless there is nothing to look for.
    pub(crate) fn start(job: Job, now: f64) -> (Self, Option<Request>) {
        // The session has tried this on the pins already.
        let refutation = if job.finishes_paint {
            refute(&job.rules, &job.kept)
        } else {
            None
        };
        let (progress, request) = match refutation {
            Some(cause) => (
                Progress::Refuted(words::refutation(&job.rules, &cause)),
                None,
            ),
            None => {
                let setup = Setup::new(job.rules.clone(), job.kept.clone());
                (
                    Progress::Starting,
                    Some(Request::Search {
                        setup,
                        seed: job.seed,
                    }),
                )
            }
        };
        (
            Self {
                job,
                progress,
                started: now,
                elapsed: 0,
            },
            request,
        )
    }

    /// Takes a reply, and gives the request for more work if there is more to do.
    pub(crate) fn hear(&mut self, reply: Result<Reply, WorkerFailed>, now: f64) -> Option<Request> {
        if !self.is_running() {
            return None;
        }
        self.elapsed = (now - self.started).round() as u64;
        self.progress = match reply {
            Ok(Reply::Search(report)) => self.checked(report).unwrap_or(Progress::Failed),
            _ => Progress::Failed,
        };
        self.is_running().then_some(Request::KeepSearching)
    }

    fn checked(&self, report: Report) -> Option<Progress> {
        Some(match report {
            Report::Settling { grid, violations } => Progress::Settling {
                grid: grid.read(&self.job.rules)?,
                violations,
            },
            Report::Found(grid) => Progress::Found(
                grid.read(&self.job.rules)
                    .filter(|grid| self.job.is_met_by(grid))?,
            ),
            Report::Impossible => Progress::Exhausted,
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
        matches!(
            self.progress,
            Progress::Starting | Progress::Settling { .. }
        )
    }

    /// The grid so far, which stands in for the player's on the board.
    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.progress {
            Progress::Settling { grid, .. } | Progress::Found(grid) => Some(grid),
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
        let no_grid = |text: &str| Verdict::NoGrid(Problem::new(text));
        match &self.progress {
            Progress::Starting => Verdict::Looking("Looking…".into()),
            Progress::Settling { violations, .. } => Verdict::Looking(format!(
                "Still looking after {} s, with {} left.",
                self.elapsed / 1000,
                count(*violations, "violation")
            )),
            Progress::Found(_) => {
                let groups = Groups::new(&self.job.rules);
                Verdict::Success(format!(
                    "Found in {}. {}",
                    self.time(),
                    words::all_met(&groups)
                ))
            }
            Progress::Refuted(cause) => no_grid(cause),
            Progress::Exhausted if self.job.finishes_paint => no_grid(
                "No grid is possible with this paint: a complete search has tried every way.",
            ),
            Progress::Exhausted => {
                no_grid("No grid is possible: a complete search has tried every way.")
            }
            Progress::Failed => no_grid("The search could not run. Reload the page and try again."),
        }
    }

    /// How it stands in a race, in a few words.
    pub(crate) fn standing(&self) -> String {
        match self.progress {
            Progress::Found(_) => format!("done in {}", self.time()),
            _ if self.is_running() => "looking".into(),
            _ => "stopped".into(),
        }
    }

    fn time(&self) -> String {
        format!("{} ms", thousands(self.elapsed.max(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::{ColorGrid, Edit, Fill, Grid, Job, Reply, Report, Verdict, WorkerFailed};
    use crate::play::color_grid::grid_text::GridText;
    use crate::play::color_grid::worker::Server;
    use crate::play::testing::{Memory, link, open};

    fn job(query: &str) -> Job {
        Job::wanted(
            &open::<ColorGrid>(&format!("{query}&seed=1&show=answer")),
            None,
        )
        .unwrap()
    }

    /// Each slice takes 600 ms here.
    fn run(job: Job, slices: u32) -> Fill {
        let mut server = Server::default();
        let (mut fill, mut request) = Fill::start(job, 0.0);
        for slice in 1..=slices {
            let Some(asked) = request else { break };
            request = fill.hear(server.round_trip(&asked), f64::from(600 * slice));
        }
        fill
    }

    #[test]
    fn the_worker_finds_a_grid_or_proves_that_there_is_none() {
        assert_eq!(
            run(job("rules=grid-2213"), 1).verdict(),
            Verdict::Success(
                "Found in 600 ms. All 88 groups meet their quotas, and no ban is broken.".into()
            )
        );
        let tight = job("rules=8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings");
        assert!(
            matches!(run(tight, 1000).verdict(), Verdict::NoGrid(problem) if problem.text.contains("complete search"))
        );
    }

    #[test]
    fn a_long_search_tells_its_time_and_has_no_answer_yet() {
        let fill = run(
            job("rules=60x60 R:hvc Y:hvc B:hvc P:hvc G:hvc rows columns blocks=5x2"),
            2,
        );
        assert!(
            matches!(fill.verdict(), Verdict::Looking(text) if text.starts_with("Still looking after 1 s"))
        );
        assert!(fill.grid().is_some() && fill.answer().is_none());
    }

    #[test]
    fn a_grid_that_the_checker_turns_down_is_never_shown() {
        let job = job("rules=1x2 R Y rows&read=R.");
        let claim = |text| {
            let grid = Grid::parse(&job.rules, text).unwrap();
            Ok(Reply::Search(Report::Found(GridText::of(
                &grid, &job.rules,
            ))))
        };
        for reply in [
            claim("RR"),
            claim("YR"),
            claim("R."),
            Ok(Reply::NoJob),
            Err(WorkerFailed),
        ] {
            let (mut fill, _) = Fill::start(job.clone(), 0.0);
            assert_eq!(fill.hear(reply, 1.0), None);
            assert_eq!(fill.grid(), None);
            assert!(
                matches!(fill.verdict(), Verdict::NoGrid(problem) if problem.text.contains("could not run"))
            );
        }
    }

    #[test]
    fn finishing_keeps_the_paint_and_is_wanted_only_while_that_stands() {
        let mut desk =
            Memory::default().tab(link::<ColorGrid>("rules=2x2 R Y rows columns&fill=.R .."));
        let job = Job::finishing(desk.session(), 1).unwrap();
        assert_eq!(Job::wanted(desk.session(), Some(&job)), Some(job.clone()));
        let fill = run(job.clone(), 1);
        assert!(fill.has_finished_paint());
        fill.keep(&mut desk);
        assert!(desk.session().share().to_string().contains("fill=YR+RY"));
        assert_eq!(Job::wanted(desk.session(), Some(&job)), None);

        Edit::Paint(0, 'R').make(&mut desk);
        let (fill, request) = Fill::start(Job::finishing(desk.session(), 1).unwrap(), 0.0);
        assert!(request.is_none() && matches!(fill.verdict(), Verdict::NoGrid(_)));
    }

    #[test]
    fn a_grid_stays_on_show_only_until_the_next_for_its_rules_has_something() {
        let found = run(job("rules=xo"), 1);
        assert!(found.stands_in_for(&run(job("rules=xo"), 0)));
        assert!(!found.stands_in_for(&run(job("rules=xo"), 1)));
        assert!(!found.stands_in_for(&run(job("rules=first-grid"), 0)));
    }

    #[test]
    fn a_change_of_look_leaves_the_job_as_it_is() {
        assert_eq!(job("rules=xo"), job("rules=xo&palette=earth"));
    }
}
