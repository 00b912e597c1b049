//! The Program as the page follows it: what to order next, and when.

use super::campaign::Order;
use super::quarters::finished_columns;
use super::report::Report;
use super::saved;
use super::setting::ProgramSetting;
use crate::puzzle::message::WorkerFailed;
use crate::storage::Store;
use crate::studio::design::{Design, Origin};
use crate::studio::edit::Edit;
use crate::studio::letter_grid::LetterGrid;
use crate::studio::scene::Scene;
use crate::studio::setup::Setup;
use crate::studio::worker::{Reply, Request};
use solver::color_grid::program::Record;
use solver::color_grid::{Checker, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pace {
    Steps { at_a_time: u64, pause: u32 },
    FlatOut,
}

impl Pace {
    /// `pause` is in milliseconds.
    const fn steps(at_a_time: u64, pause: u32) -> Self {
        Self::Steps { at_a_time, pause }
    }
}

const SPEEDS: [(&str, Pace); 5] = [
    ("1/s", Pace::steps(1, 1000)),
    ("4/s", Pace::steps(1, 250)),
    ("20/s", Pace::steps(1, 50)),
    ("500/s", Pace::steps(20, 40)),
    ("Flat out", Pace::FlatOut),
];

/// Where the worker stands.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Worker {
    NotSetUp,
    Idle,
    Busy,
    Failed,
}

/// The page's side of The Program. After any change, [`Self::take_request`] has what to send.
#[derive(Clone, Debug)]
pub struct Watch {
    setup: Setup,
    report: Option<Report>,
    /// A place in [`SPEEDS`].
    speed: usize,
    is_playing: bool,
    /// Whether the board has the design, which Undo or a save has brought back, until the next order.
    shows_design: bool,
    /// The best first.
    best: Vec<Record>,
    worker: Worker,
    /// The latest order, which alone waits for the worker. Scrubbing would swamp it otherwise.
    queued: Option<Order>,
}

impl Watch {
    pub fn new(setup: &Setup, store: &Store, seed: u64, plays: bool) -> Self {
        let move_limit = ProgramSetting::move_limit().load(store);
        let mut watch = Self {
            setup: setup.clone(),
            report: None,
            speed: 1,
            is_playing: plays,
            shows_design: false,
            best: saved::load(store, setup),
            worker: Worker::NotSetUp,
            queued: Some(Order::Attempt { seed, move_limit }),
        };
        watch.return_to_design();
        watch
    }

    /// Starts afresh if the rules or the pins have changed, with the same speed.
    pub fn follow(&mut self, setup: &Setup, store: &Store, seed: u64, plays: bool) {
        if self.suits(setup) {
            self.setup.clone_from(setup);
        } else {
            *self = Self {
                speed: self.speed,
                ..Self::new(setup, store, seed, plays)
            };
        }
    }

    /// Whether the setup differs from the last that it followed in its look, and in nothing else.
    pub fn is_only_restyled(&self, setup: &Setup) -> bool {
        self.suits(setup) && setup.design == self.setup.design && setup.look != self.setup.look
    }

    /// Whether it has a finished grid, and the design has become another since.
    pub fn is_overtaken(&self, setup: &Setup) -> bool {
        setup.design != self.setup.design && self.edit_to_show(setup).is_some()
    }

    /// Puts the design on the board. Unless The Program made it, a fresh attempt is queued, paused.
    pub fn rewind(&mut self, store: &Store, seed: u64) {
        let move_limit = ProgramSetting::move_limit().load(store);
        self.order(Order::Attempt { seed, move_limit });
        self.is_playing = false;
        self.shows_design = true;
        self.return_to_design();
    }

    pub fn shows_design(&self) -> bool {
        self.shows_design
    }

    /// Goes to the end of the attempt that finished the design, if one did.
    fn return_to_design(&mut self) {
        let setup = &self.setup;
        let is_programs = setup.design.origin == Origin::Program;
        if is_programs && setup.status().grid().is_some() {
            self.is_playing = false;
            self.order(Order::Retrace(setup.design.grid.clone()));
        }
    }

    /// Whether it is on these rules and pins.
    pub fn suits(&self, setup: &Setup) -> bool {
        setup.rules == self.setup.rules && setup.pins == self.setup.pins
    }

    pub fn take_request(&mut self) -> Option<Request> {
        let request = match self.worker {
            Worker::NotSetUp => Request::Watch {
                setup: self.setup.clone(),
                best: self.best.clone(),
                order: self.queued.take()?,
            },
            Worker::Idle => Request::Order(self.queued.take()?, self.setup.look.clone()),
            Worker::Busy | Worker::Failed => return None,
        };
        self.worker = Worker::Busy;
        Some(request)
    }

    /// The best attempts are saved as they come.
    pub fn on_reply(&mut self, reply: Result<Reply, WorkerFailed>, store: &mut Store) {
        let Ok(Reply::Program(mut report)) = reply else {
            self.worker = Worker::Failed;
            self.is_playing = false;
            return;
        };
        self.worker = Worker::Idle;
        if report.has_ended && self.queued.is_none() {
            self.is_playing = false;
        }
        if let Some(best) = report.best.take() {
            saved::save(store, &self.setup, &best);
            self.best = best;
        }
        self.report = Some(*report);
        if self.pace() == Pace::FlatOut {
            self.play_on();
        }
    }

    /// The milliseconds to wait before [`Self::play_on`], if that is what comes next.
    pub fn pause(&self) -> Option<u32> {
        match self.pace() {
            Pace::Steps { pause, .. } if self.is_due() => Some(pause),
            _ => None,
        }
    }

    /// Does nothing if the player has paused, or given another order since the last report.
    pub fn play_on(&mut self) {
        if self.is_due() {
            self.advance();
        }
    }

    pub fn launch(&mut self, order: Order) {
        self.is_playing = true;
        self.order(order);
    }

    /// Starts an attempt flat out.
    pub fn race(&mut self, attempt: Order) {
        self.speed = SPEEDS.len() - 1;
        self.launch(attempt);
    }

    pub fn seek(&mut self, step: u64) {
        self.is_playing = false;
        self.order(Order::Seek { step });
    }

    pub fn step_by(&mut self, steps: isize) {
        self.seek(self.step().saturating_add_signed(steps as i64));
    }

    pub fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        self.shows_design = false;
        if self.is_playing && self.has_ended() && !self.can_go_on() && self.queued.is_none() {
            self.order(Order::Seek { step: 0 });
        } else {
            self.play_on();
        }
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
        if self.pace() == Pace::FlatOut {
            self.play_on();
        }
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_stepless(&self) -> bool {
        self.report
            .as_ref()
            .is_some_and(|report| report.is_stepless)
    }

    pub fn best(&self) -> &[Record] {
        &self.best
    }

    pub fn stop(&mut self) {
        self.is_playing = false;
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// A title, and the reasons for the last step.
    pub fn caption(&self) -> (&str, &str) {
        match &self.report {
            _ if self.worker == Worker::Failed => {
                ("The Program couldn't run", "Reload the page and try again.")
            }
            _ if self.shows_design => ("Your design", "Play starts a new attempt."),
            Some(report) => (&report.title, &report.caption),
            None => ("Starting", ""),
        }
    }

    /// The setup must suit it.
    pub fn scene(&self, setup: &Setup) -> Scene {
        let mut scene = Scene::plain(setup, setup.pins.clone());
        if let Some(report) = &self.report {
            scene.grid = report.grid.adapted(&setup.rules);
            scene.greyed_columns = finished_columns(&scene.grid);
            scene.shades.clone_from(&report.open);
            scene.marks.clone_from(&report.marks);
        }
        scene
    }

    /// The grid's text, if it is finished and the checker passes it.
    pub fn answer(&self) -> Option<String> {
        Some(self.finished()?.to_text(&self.setup.rules))
    }

    fn finished(&self) -> Option<Grid> {
        let rules = &self.setup.rules;
        let report = self.report.as_ref().filter(|report| report.has_ended)?;
        report
            .grid
            .exact(rules)
            .filter(|grid| Checker::new(rules, grid).is_solved())
    }

    /// The edit that makes a finished grid the design, unless it is that already.
    pub fn edit_to_show(&self, setup: &Setup) -> Option<Edit> {
        // A report that was on its way is out of date, once another order waits.
        let grid = self.finished().filter(|_| self.queued.is_none())?;
        let design = Design {
            grid: LetterGrid::of(&grid, &self.setup.rules),
            seed: None,
            origin: Origin::Program,
        };
        (self.suits(setup) && setup.design != design).then_some(Edit::Show(design))
    }

    pub fn step(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.step)
    }

    /// The last step that can be sought without running further.
    pub fn furthest(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.furthest)
    }

    pub fn has_ended(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.has_ended)
    }

    fn can_go_on(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.can_go_on)
    }

    fn is_due(&self) -> bool {
        self.is_playing && self.worker == Worker::Idle && self.queued.is_none()
    }

    fn pace(&self) -> Pace {
        if self.is_stepless() || self.can_go_on() {
            Pace::FlatOut
        } else {
            SPEEDS[self.speed].1
        }
    }

    fn advance(&mut self) {
        self.order(match self.pace() {
            Pace::Steps { at_a_time, .. } => Order::Seek {
                step: self.step() + at_a_time,
            },
            Pace::FlatOut => Order::Run,
        });
    }

    fn order(&mut self, order: Order) {
        self.shows_design = false;
        self.queued = Some(order);
    }
}
