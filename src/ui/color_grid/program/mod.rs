//! Watching The Program, which runs in a worker of its own so that it can race the fast solver.

mod card;

use std::time::Duration;

pub(super) use card::view;
use leptos::prelude::set_timeout;

use super::studio::fresh_seed;
use super::{edit, fill, position};
use crate::play::color_grid::program::{self, Order, Report};
use crate::play::color_grid::{ColorGrid, Edit, Setup};
use crate::play::prose::thousands;
use crate::play::puzzle::Puzzle;
use crate::solver::color_grid::program::Plan;
use crate::ui::model::update;
use crate::ui::node::{Node, div, element, words};
use crate::ui::preferences::matches_media;
use crate::ui::widgets::button;
use crate::ui::worker::Line;
use crate::ui::{Model, timeline};

/// Each with the steps that it takes at a time, and the milliseconds between. The last is flat out.
const SPEEDS: [(&str, u64, u64); 5] = [
    ("1/s", 1, 1000),
    ("4/s", 1, 250),
    ("20/s", 1, 50),
    ("500/s", 20, 40),
    ("Flat out", 0, 0),
];
const FLAT_OUT: usize = SPEEDS.len() - 1;
/// Places among a watch's numbers. The plan's nine come first.
const MOVE_LIMIT: usize = 9;
const RETRY_CELL: usize = 10;

pub(super) struct Watch {
    setup: Setup,
    line: Line,
    pub(super) report: Report,
    numbers: [u64; 11],
    speed: usize,
    is_playing: bool,
    /// Whether a war or a rescue is under way, neither of which has steps to play slowly.
    is_stepless: bool,
    is_waiting: bool,
    /// The latest order that came while the worker was busy. Scrubbing would swamp it otherwise.
    queued: Option<String>,
    /// Rises with each order, so that a timer from before it can tell.
    orders: u32,
}

impl Watch {
    pub(super) fn answer(&self) -> Option<&str> {
        self.report.answer(&self.setup)
    }

    fn order(&mut self, order: Order, numbers: &[u64]) {
        self.is_stepless =
            matches!(order, Order::War | Order::Rescue) || order == Order::Run && self.is_stepless;
        self.orders += 1;
        self.queued = Some(order.request(numbers));
        self.send();
    }

    fn send(&mut self) {
        if let Some(request) = self.queued.take_if(|_| !self.is_waiting) {
            self.line.ask(&request);
            self.is_waiting = true;
        }
    }

    fn launch(&mut self, order: Order, numbers: &[u64]) {
        self.is_playing = true;
        self.order(order, numbers);
    }

    fn attempt(&mut self) {
        self.launch(Order::Attempt, &[fresh_seed(), self.numbers[MOVE_LIMIT]]);
    }

    fn seek(&mut self, step: u64) {
        self.is_playing = false;
        self.order(Order::Seek, &[step]);
    }

    fn is_flat_out(&self) -> bool {
        self.speed == FLAT_OUT || self.is_stepless
    }

    fn advance(&mut self) {
        match self.is_flat_out() {
            true => self.order(Order::Run, &[]),
            false => self.order(Order::Seek, &[self.report.step + SPEEDS[self.speed].1]),
        }
    }

    fn toggle(&mut self) {
        self.is_playing ^= true;
        match (self.is_playing, self.report.has_ended) {
            (true, true) => self.order(Order::Seek, &[0]),
            (true, false) => self.advance(),
            (false, _) => {}
        }
    }
}

fn with_watch(model: &mut Model, action: &dyn Fn(&mut Watch)) {
    model.studio.watch.as_mut().map(action);
}

/// A newcomer starts on a size that The Program can finish.
pub(super) fn open(model: &mut Model) {
    let is_chosen = model
        .session()
        .origin
        .as_ref()
        .is_some_and(|link| link.get("rules").is_some());
    let is_untouched = position(model).is_some_and(|own| *own.setup == Setup::default());
    if is_untouched && !is_chosen && !model.session().game().can_undo() {
        shrink(model);
        model
            .desk
            .tell("The grid is now 8×16, which The Program can finish. Undo restores 16×32.");
    }
    fill::stop(model);
    start(model, 1);
}

fn shrink(model: &mut Model) {
    let rules = ColorGrid::KIND
        .example
        .split('|')
        .next()
        .unwrap_or_default();
    edit(model, Edit::Rules(rules.into()), false);
}

fn start(model: &mut Model, speed: usize) {
    let setup = position(model).map(|own| own.setup.clone());
    let setup = setup.filter(|_| model.session().problem().is_none());
    model.studio.scene = None;
    model.studio.watch = setup.and_then(|setup| {
        let plan = Plan::osborne(setup.rules.size()).0;
        let mut numbers = [200_000; 11];
        for (own, stage) in numbers.chunks_mut(3).zip(plan) {
            own.copy_from_slice(&[
                stage.first_cell as u64,
                stage.move_limit,
                stage.attempts.into(),
            ]);
        }
        numbers[RETRY_CELL] = plan[1].first_cell as u64;
        let mut line = Line::open(hear)?;
        line.ask(&program::request(&setup));
        let mut watch = Watch {
            setup,
            line,
            report: Report::default(),
            numbers,
            speed,
            is_playing: false,
            is_stepless: false,
            is_waiting: false,
            queued: None,
            orders: 0,
        };
        watch.attempt();
        watch.is_playing = !matches_media("(prefers-reduced-motion: reduce)");
        Some(watch)
    });
}

fn close(model: &mut Model) {
    model.studio.watch = None;
    fill::stop(model);
}

fn race(model: &mut Model) {
    with_watch(model, &|watch| {
        watch.speed = FLAT_OUT;
        watch.attempt();
    });
    fill::reveal(model, fresh_seed());
}

/// Starts afresh when the rules or the pins change.
pub(super) fn follow(model: &mut Model) {
    let (Some(watch), Some(now)) = (&model.studio.watch, position(model)) else {
        return;
    };
    if (&watch.setup.rules, &watch.setup.pins) != (&now.setup.rules, &now.setup.pins) {
        start(model, watch.speed);
    }
}

fn hear(model: &mut Model, reply: Option<&str>) {
    let Some(watch) = &mut model.studio.watch else {
        return;
    };
    let Some(reply) = reply else {
        watch.report.title = "The Program could not run. Reload the page and try again".into();
        return;
    };
    let Some(report) = watch.line.accept(reply).and_then(Report::read) else {
        return;
    };
    (watch.report, watch.is_waiting, model.studio.scene) = (report, false, None);
    if watch.queued.is_some() {
        return watch.send();
    }
    watch.is_playing &= !watch.report.has_ended;
    let (orders, pause) = (
        watch.orders,
        if watch.is_flat_out() {
            0
        } else {
            SPEEDS[watch.speed].2
        },
    );
    let go_on = move |watch: &mut Watch| {
        if watch.is_playing && watch.orders == orders {
            watch.advance();
        }
    };
    match pause {
        0 => go_on(watch),
        _ => set_timeout(
            move || update(|model| with_watch(model, &go_on)),
            Duration::from_millis(pause),
        ),
    }
}

pub(super) fn timeline(watch: &Watch) -> [Node; 2] {
    let Report {
        step,
        furthest,
        ref title,
        ref caption,
        ..
    } = watch.report;
    let label = || words("span", "", &format!("Step {}", thousands(step as usize)));
    let played = element("li", "present")
        .attribute(
            "style",
            &format!("flex-grow:1;--played:{}%", 100 * step / furthest.max(1)),
        )
        .optional((!watch.is_stepless).then(label));
    let slider = element("input", "")
        .attribute("type", "range")
        .attribute("max", &furthest.to_string())
        .label("Step")
        .editing(&step.to_string(), |model, text| {
            with_watch(model, &|watch| watch.seek(text.parse().unwrap_or(0)));
        });
    let track = div("track").child(element("ol", "").state("aria-hidden", true).child(played));
    let name = SPEEDS[watch.speed].0;
    let speed = button("", name)
        .label(&format!("Speed {name}"))
        .click(|model| {
            with_watch(model, &|watch| {
                watch.speed = (watch.speed + 1) % SPEEDS.len()
            });
        });
    let controls = timeline::transport(
        watch.is_playing,
        |model| with_watch(model, &Watch::toggle),
        |model, by| {
            with_watch(model, &|watch| {
                watch.seek(watch.report.step.saturating_add_signed(by as i64))
            });
        },
    );
    let lead = if title.is_empty() { "Starting" } else { title };
    [
        controls.child(track.child(slider)).child(speed),
        timeline::caption(watch.is_playing, lead, caption),
    ]
}
