//! The Program as the page follows it: what to order next, and when.

use super::{Order, Report};
use crate::play::color_grid::look::Look;
use crate::play::color_grid::worker::{Reply, Request};
use crate::play::color_grid::{ColorGrid, Edit, Scene, Setup};
use crate::play::desk::Desk;
use crate::play::message::WorkerFailed;
use crate::play::session::Session;
use crate::solver::color_grid::Checker;

/// An attempt's move limit, unless the player gives another.
pub(crate) const MOVE_LIMIT: u64 = 200_000;

/// Grid #2213's rules, at a size that The Program can finish.
const SMALL_RULES: &str = "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

/// Whether the rules are just those that the studio opens with, and none of the player's choosing.
pub(crate) fn has_untouched_rules(session: &Session) -> bool {
    let is_linked = session
        .origin
        .as_ref()
        .is_some_and(|link| link.get("rules").is_some());
    let position = session.position::<ColorGrid>();
    let is_default = position.is_some_and(|position| *position.setup == Setup::default());
    is_default && !is_linked && !session.game().can_undo()
}

pub(crate) fn shrink(desk: &mut Desk) {
    Edit::Rules(SMALL_RULES.into()).make(desk);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pace {
    Steps { at_a_time: u64, pause: u32 },
    FlatOut,
}

const SPEEDS: [(&str, Pace); 5] = [
    (
        "1/s",
        Pace::Steps {
            at_a_time: 1,
            pause: 1000,
        },
    ),
    (
        "4/s",
        Pace::Steps {
            at_a_time: 1,
            pause: 250,
        },
    ),
    (
        "20/s",
        Pace::Steps {
            at_a_time: 1,
            pause: 50,
        },
    ),
    (
        "500/s",
        Pace::Steps {
            at_a_time: 20,
            pause: 40,
        },
    ),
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

/// After any change, [`Self::take_request`] has what is to be sent.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    setup: Setup,
    report: Option<Report>,
    speed: usize,
    move_limit: u64,
    is_playing: bool,
    /// Whether a war or a rescue is under way, neither of which has steps to play slowly.
    is_stepless: bool,
    worker: Worker,
    /// Only the latest order waits for the worker. Scrubbing would swamp it otherwise.
    queued: Option<Order>,
}

impl Watch {
    pub(crate) fn new(setup: Setup, seed: u64, plays: bool) -> Self {
        Self {
            setup,
            report: None,
            speed: 1,
            move_limit: MOVE_LIMIT,
            is_playing: plays,
            is_stepless: false,
            worker: Worker::NotSetUp,
            queued: Some(Order::Attempt {
                seed,
                move_limit: MOVE_LIMIT,
            }),
        }
    }

    /// Starts afresh if the rules or the pins have changed, with the same speed and move limit.
    pub(crate) fn follow(&mut self, setup: &Setup, seed: u64, plays: bool) {
        if setup.rules != self.setup.rules || setup.pins != self.setup.pins {
            let move_limit = self.move_limit;
            *self = Self {
                speed: self.speed,
                move_limit,
                queued: Some(Order::Attempt { seed, move_limit }),
                ..Self::new(setup.clone(), seed, plays)
            };
        }
    }

    /// For the attempts that it starts by itself.
    pub(crate) fn limit_moves(&mut self, move_limit: u64) {
        self.move_limit = move_limit;
    }

    pub(crate) fn take_request(&mut self) -> Option<Request> {
        let request = match self.worker {
            Worker::NotSetUp => Request::Watch {
                setup: self.setup.clone(),
                order: self.queued.take()?,
            },
            Worker::Idle => Request::Order(self.queued.take()?),
            Worker::Busy | Worker::Failed => return None,
        };
        self.worker = Worker::Busy;
        Some(request)
    }

    pub(crate) fn hear(&mut self, reply: Result<Reply, WorkerFailed>) {
        let Ok(Reply::Program(report)) = reply else {
            self.worker = Worker::Failed;
            self.is_playing = false;
            return;
        };
        self.worker = Worker::Idle;
        if report.has_ended && self.queued.is_none() {
            self.is_playing = false;
        }
        self.report = Some(*report);
        if self.pace() == Pace::FlatOut {
            self.play_on();
        }
    }

    /// The milliseconds to wait before [`Self::play_on`], if that is what comes next.
    pub(crate) fn pause(&self) -> Option<u32> {
        match self.pace() {
            Pace::Steps { pause, .. } if self.is_due() => Some(pause),
            _ => None,
        }
    }

    /// Does nothing if the player has paused, or given another order since the last report.
    pub(crate) fn play_on(&mut self) {
        if self.is_due() {
            self.advance();
        }
    }

    pub(crate) fn launch(&mut self, order: Order) {
        self.is_playing = true;
        self.order(order);
    }

    /// Starts an attempt flat out.
    pub(crate) fn race(&mut self, attempt: Order) {
        self.speed = SPEEDS.len() - 1;
        self.launch(attempt);
    }

    pub(crate) fn seek(&mut self, step: u64) {
        self.is_playing = false;
        self.order(Order::Seek { step });
    }

    pub(crate) fn step_by(&mut self, steps: isize) {
        self.seek(self.step().saturating_add_signed(steps as i64));
    }

    pub(crate) fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.has_ended() {
            self.order(Order::Seek { step: 0 });
        } else {
            self.play_on();
        }
    }

    pub(crate) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
        if self.pace() == Pace::FlatOut {
            self.play_on();
        }
    }

    pub(crate) fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn is_stepless(&self) -> bool {
        self.is_stepless
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// A title, and the reasons for the last step.
    pub(crate) fn caption(&self) -> (&str, &str) {
        match &self.report {
            _ if self.worker == Worker::Failed => (
                "The Program could not run",
                "Reload the page and try again.",
            ),
            Some(report) => (&report.title, &report.caption),
            None => ("Starting", ""),
        }
    }

    pub(crate) fn scene(&self, look: Look) -> Scene {
        let mut scene = Scene::plain(&self.setup, self.setup.pins.clone());
        scene.look = look;
        if let Some(report) = &self.report
            && let Some(grid) = report.grid.read(&self.setup.rules)
        {
            scene.grid = grid;
            scene.shades.clone_from(&report.open);
            scene.marks.clone_from(&report.marks);
        }
        scene
    }

    /// The grid's text, if it is finished and the checker passes it.
    pub(crate) fn answer(&self) -> Option<String> {
        let rules = &self.setup.rules;
        let grid = self
            .report
            .as_ref()
            .filter(|report| report.has_ended)?
            .grid
            .read(rules)?;
        Checker::new(rules, &grid)
            .is_solved()
            .then(|| grid.to_text(rules))
    }

    pub(crate) fn step(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.step)
    }

    /// The last step that can be sought without running further.
    pub(crate) fn furthest(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.furthest)
    }

    fn has_ended(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.has_ended)
    }

    fn is_due(&self) -> bool {
        self.is_playing && self.worker == Worker::Idle && self.queued.is_none()
    }

    fn pace(&self) -> Pace {
        if self.is_stepless {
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
        if order != Order::Run {
            self.is_stepless = matches!(order, Order::War { .. } | Order::Rescue { .. });
        }
        self.queued = Some(order);
    }
}
