//! What the studio holds beside the session, and how it keeps up with it.

use std::cell::Cell;

use gloo_events::EventListener;
use leptos::prelude::{ReadUntracked, window};

use super::fill::{self, Fill};
use super::hand::Hand;
use super::program::{self, Watch};
use super::{canvas, editor, position};
use crate::play::color_grid::{ColorGrid, Scene};
use crate::play::puzzle::{Mode, Puzzle};
use crate::ui::Model;
use crate::ui::model::{self, update};
use crate::ui::worker::Line;

pub(in crate::ui) struct Studio {
    pub(super) hand: Hand,
    pub(super) solver: Option<Line>,
    pub(super) seed: u64,
    pub(super) fill: Option<Fill>,
    pub(super) watch: Option<Watch>,
    /// Why the last change in the editor was turned down.
    pub(super) complaint: Option<String>,
    /// The revision that typing in the editor led to, and whether more typing replaces that move.
    pub(super) typed: Option<(u32, bool)>,
    /// What the board shows. It is dear on a large grid, so it is kept until it is set to None.
    pub(super) scene: Option<Scene>,
    pub(super) awaits_paint: Cell<bool>,
    seen: Seen,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Seen {
    opening: u32,
    revision: u32,
    mode: Mode,
    frame: Option<usize>,
}

impl Studio {
    /// The worker starts with the page, so that it is warm before it is asked.
    pub(in crate::ui) fn new() -> Self {
        Self {
            hand: Hand::default(),
            solver: Line::open(fill::hear),
            seed: 0,
            fill: None,
            watch: None,
            complaint: None,
            typed: None,
            scene: None,
            awaits_paint: Cell::new(false),
            seen: Seen::default(),
            _listeners: [
                EventListener::new(&window(), "resize", |_| update(|_| {})),
                // On blur would be too early: the caption shrinks, and moves what is being tapped.
                EventListener::new(&window(), "click", |_| stop_pointing()),
            ],
        }
    }
}

/// Every click on every page comes here, and an update would draw it a second time.
fn stop_pointing() {
    let is_pointing = model::signal().read_untracked().studio.hand.is_pointing;
    if is_pointing {
        update(|model| model.studio.hand.is_pointing = false);
    }
}

pub(super) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

pub(super) fn follow(model: &mut Model) {
    if position(model).is_none() {
        (model.studio.fill, model.studio.watch) = (None, None);
        return;
    }
    let session = model.desk.session();
    let now = Seen {
        opening: model.desk.openings(),
        revision: session.game().revision(),
        mode: session.mode(),
        frame: session.shows_timeline().then_some(model.playback.frame),
    };
    let before = std::mem::replace(&mut model.studio.seen, now);
    if now != before {
        model.studio.scene = None;
    }
    if now.opening != before.opening {
        arrive(model);
    } else if now.revision != before.revision
        && model
            .studio
            .typed
            .is_none_or(|typed| typed.0 != now.revision)
    {
        (model.draft, model.studio.complaint) = (None, None);
    }
    fill::follow(model);
    program::follow(model);
    if model.studio.scene.is_none() {
        model.studio.scene = scene(model);
    }
    if let Some(scene) = &model.studio.scene {
        model.studio.hand.fit(&scene.rules);
    }
    model.studio.awaits_paint.set(true);
    model.chores.push(Box::new(canvas::repaint));
}

fn arrive(model: &mut Model) {
    // The settings describe the open puzzle, which may have come from a link or a save.
    let generated = position(model).filter(|_| model.session().is_generated());
    let choices = generated.and_then(|position| position.setup.choices());
    for (setting, choice) in choices.into_iter().flatten().enumerate() {
        model.desk.choose(setting, choice);
    }
    let origin = model.desk.session().origin.as_ref();
    let studio = &mut model.studio;
    studio.seed = origin
        .and_then(|link| link.seed().ok()?)
        .unwrap_or_else(fresh_seed);
    (studio.hand, studio.fill, studio.complaint, studio.typed) =
        (Hand::default(), None, None, None);
    studio.watch = None;
    // Rules that a link got wrong stay in their field, to be put right.
    let faulty = origin
        .and_then(|link| link.get("rules"))
        .filter(|text| editor::can_mend(text));
    model.draft = faulty.map(|text| (editor::RULES_FIELD.into(), text.into()));
}

fn scene(model: &Model) -> Option<Scene> {
    let position = position(model)?;
    if let Some(frame) = model.studio.seen.frame {
        let frames = &model
            .session()
            .game_of::<ColorGrid>()?
            .explanation()?
            .frames;
        return Some(frames.get(frame).or(frames.last())?.scene.clone());
    }
    if let Some(watch) = &model.studio.watch {
        return watch.report.scene(position.setup);
    }
    if let Some(grid) = model.studio.fill.as_ref().and_then(Fill::grid) {
        return Some(Scene::plain(position.setup, grid.clone()));
    }
    let mut scene = ColorGrid::scene(&position);
    if model.studio.hand.shows_open {
        scene.note_open_colors();
    }
    Some(scene)
}
