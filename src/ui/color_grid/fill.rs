//! Has the worker fill a grid, and shows how that is going.

use super::studio::fresh_seed;
use super::{edit, position, program, refusal};
use crate::play::color_grid::search::{self, Progress};
use crate::play::color_grid::{ColorGrid, Edit, Setup};
use crate::play::link::Link;
use crate::play::prose::{count, thousands};
use crate::play::puzzle::{Mode, Puzzle};
use crate::play::session::Session;
use crate::solver::color_grid::Grid;
use crate::ui::Model;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card, field, sprite};
use crate::ui::worker::Line;

pub(super) struct Fill {
    /// Its pins are all the cells that must be kept.
    setup: Setup,
    seed: u64,
    /// For a search that finishes the player's paint, the revision of that paint.
    finishes: Option<u32>,
    progress: Progress,
    /// Why counting alone shows that the paint cannot be finished.
    refuted: Option<String>,
    started: f64,
    milliseconds: usize,
}

impl Fill {
    /// The grid so far, which stands in for the player's on the board.
    pub(super) fn grid(&self) -> Option<&Grid> {
        match &self.progress {
            Progress::Settling { grid, .. } | Progress::Found(grid) => Some(grid),
            _ => None,
        }
    }

    pub(super) fn found(&self) -> Option<&Grid> {
        self.grid().filter(|_| !self.progress.is_running())
    }

    /// How the search stands, in a few words.
    pub(super) fn standing(&self) -> String {
        match self.found() {
            Some(_) => format!("done in {} ms", thousands(self.milliseconds.max(1))),
            None if self.progress.is_running() => "looking".into(),
            None => "stopped".into(),
        }
    }
}

/// Keeps a search going for exactly as long as the session asks for one.
pub(super) fn follow(model: &mut Model) {
    let (session, studio) = (model.session(), &model.studio);
    let Some(setup) = position(model).map(|position| position.setup) else {
        return;
    };
    let is_wanted = |fill: &Fill| match fill.finishes {
        Some(revision) => revision == session.game().revision() && !session.is_revealed(),
        None => {
            (&fill.setup.rules, &fill.setup.pins, fill.seed)
                == (&setup.rules, &setup.pins, studio.seed)
                && session.awaits_answer()
        }
    };
    if studio.fill.as_ref().is_some_and(is_wanted) {
        return;
    }
    if session.awaits_answer() {
        start(model, setup.clone(), None, None);
    } else if model.studio.fill.take().is_some() {
        model.studio.scene = None;
    }
}

fn start(model: &mut Model, setup: Setup, finishes: Option<u32>, refuted: Option<String>) {
    let studio = &mut model.studio;
    let (seed, started) = (studio.seed, js_sys::Date::now());
    if studio.solver.is_none() {
        studio.solver = Line::open(hear);
    }
    let progress = match &mut studio.solver {
        _ if refuted.is_some() => Progress::Impossible,
        Some(solver) => {
            solver.ask(&search::request(&setup.rules, &setup.pins, seed));
            Progress::Starting
        }
        None => Progress::Failed,
    };
    studio.fill = Some(Fill {
        setup,
        seed,
        finishes,
        progress,
        refuted,
        started,
        milliseconds: 0,
    });
    studio.scene = None;
}

pub(super) fn hear(model: &mut Model, reply: Option<&str>) {
    let studio = &mut model.studio;
    studio.solver.take_if(|_| reply.is_none());
    let Some(fill) = studio
        .fill
        .as_mut()
        .filter(|fill| fill.progress.is_running())
    else {
        return;
    };
    let (Some(solver), Some(reply)) = (&mut studio.solver, reply) else {
        fill.progress = Progress::Failed;
        return;
    };
    let Some(report) = solver.accept(reply) else {
        return;
    };
    fill.progress = Progress::read(report, &fill.setup.rules, &fill.setup.pins);
    fill.milliseconds = (js_sys::Date::now() - fill.started) as usize;
    studio.scene = None;
    if fill.progress.is_running() {
        solver.ask(search::MORE);
    } else if fill.finishes.is_some() {
        keep(model);
    }
}

/// Makes the grid that was found the player's paint, in one move.
pub(super) fn keep(model: &mut Model) {
    let Some(fill) = &model.studio.fill else {
        return;
    };
    let Some(text) = fill.found().map(|grid| grid.to_text(&fill.setup.rules)) else {
        return;
    };
    model.desk.act(Session::hide);
    model.desk.switch(Mode::Solve);
    (model.studio.fill, model.studio.watch, model.studio.scene) = (None, None, None);
    edit(model, Edit::Fill(text), false);
}

pub(super) fn reveal(model: &mut Model, seed: u64) {
    let mode = model.session().mode();
    model.studio.seed = seed;
    model.desk.leave_link();
    model.desk.act(Session::reveal);
    // In Read, the player goes on pinning and the grid follows.
    model.desk.switch(mode);
}

/// One seed gives one grid, so the seed is enough to bring a grid back.
pub(super) fn address(model: &Model, link: Link) -> Link {
    if !model.session().awaits_answer() {
        return link;
    }
    link.with(
        "mode",
        (model.session().mode() == Mode::Read).then_some("read"),
    )
    .with("seed", Some(model.studio.seed.to_string()))
    .with("show", Some("answer"))
}

fn finish(model: &mut Model) {
    stop(model);
    let Some(position) = position(model) else {
        return;
    };
    let setup = Setup {
        pins: position.work.grid(position.setup),
        ..position.setup.clone()
    };
    let refuted = ColorGrid::solve(&setup, position.bomb)
        .err()
        .map(|problem| problem.text);
    model.studio.seed = fresh_seed();
    start(
        model,
        setup,
        Some(model.session().game().revision()),
        refuted,
    );
}

pub(super) fn stop(model: &mut Model) {
    let mode = model.session().mode();
    model.desk.act(Session::hide);
    model.desk.switch(mode);
    (model.studio.fill, model.studio.scene) = (None, None);
}

pub(super) fn view(model: &Model) -> Node {
    let fill = model.studio.fill.as_ref();
    let is_running = fill.is_some_and(|fill| fill.progress.is_running());
    let is_found = fill.and_then(Fill::found).is_some();
    let seed = element("input", "number")
        .attribute("inputmode", "numeric")
        .drafting(
            model,
            "seed",
            &model.studio.seed.to_string(),
            |model, text| _ = text.trim().parse().map(|seed| reveal(model, seed)),
        );
    let new = button("primary", "New grid").click(|model| {
        model.draft.take_if(|draft| draft.0 == "seed");
        model.studio.watch = None;
        reveal(model, fresh_seed());
    });
    let is_idle = model.studio.watch.is_none();
    let watch = || button("", "Watch The Program").click(program::open);
    let finish = || button("", "Finish it").click(finish);
    let buttons = div("row")
        .child(new)
        .optional((is_idle && !is_found && model.session().mode() == Mode::Solve).then(finish))
        .optional(fill.map(|_| button("", if is_running { "Stop" } else { "Hide" }).click(stop)))
        .optional(is_found.then(|| button("", "Paint on it").click(keep)))
        .optional(is_idle.then(watch));
    card("fill", "Fill", vec![field("Seed", seed)])
        .child(buttons)
        .child(status(model))
}

pub(super) fn status(model: &Model) -> Node {
    let verdict = refusal(model).or_else(|| match &model.studio.fill {
        Some(fill) => Some(progress(model, fill)),
        None => {
            let scene = model
                .studio
                .scene
                .as_ref()
                .filter(|_| model.studio.watch.is_none())?;
            let solved = || scene.grid.is_full().then(|| success(model, "Solved."));
            scene
                .complaint()
                .map(|text| words("p", "mistake", &text))
                .or_else(solved)
        }
    });
    let is_running = model
        .studio
        .fill
        .as_ref()
        .is_some_and(|fill| fill.progress.is_running());
    div("status")
        .attribute("aria-live", if is_running { "off" } else { "polite" })
        .optional(verdict)
}

fn progress(model: &Model, fill: &Fill) -> Node {
    let alert = |text: &str| {
        words("p", "mistake", text)
            .key(2)
            .attribute("role", "alert")
    };
    match fill.progress {
        Progress::Starting => words("p", "muted", "Looking…"),
        Progress::Settling { violations, .. } => {
            let (seconds, left) = (fill.milliseconds / 1000, count(violations, "violation"));
            words(
                "p",
                "muted",
                &format!("Still looking after {seconds} s, with {left} left."),
            )
        }
        Progress::Found(_) => success(
            model,
            &format!("Found in {} ms.", thousands(fill.milliseconds.max(1))),
        ),
        Progress::Impossible => alert(fill.refuted.as_deref().unwrap_or(match fill.finishes {
            Some(_) => {
                "No grid is possible with this paint: a complete search has tried every way."
            }
            None => "No grid is possible: a complete search has tried every way.",
        })),
        Progress::Failed => alert("The search could not run. Reload the page and try again."),
    }
}

fn success(model: &Model, lead: &str) -> Node {
    let groups = model
        .studio
        .scene
        .as_ref()
        .map_or(0, |scene| scene.groups.all().len());
    let text = format!("{lead} All {groups} groups meet their quotas, and no ban is broken.");
    element("p", "good").child(sprite("check")).text(&text)
}
