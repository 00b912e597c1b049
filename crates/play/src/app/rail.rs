//! A bomb's modules as the rail lists them.

use std::sync::Arc;

use super::App;
use super::saves::Entry;
use crate::bomb::{self, Bomb, LinkedModule};
use crate::puzzle::help::Assistance;
use crate::puzzle::mode::Mode;
use solver::edgework::{Counts, Piece};
use solver::text::link::Link;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entry: Arc<Entry>,
    pub name: String,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    BeingRead,
    /// Its readout has been changed, and the player has yet to say if it is the same module.
    InQuestion,
    /// The readout is whole, but there is no answer: edgework is missing, or something is misheard.
    Stuck,
    /// The game's log has another answer.
    Disputed,
    Ready,
    BeingSolved,
    WorkedOut(Assistance),
    /// The line is counted from 0.
    BeingReadBack {
        line: usize,
    },
    Struck,
    Done,
}

/// The shown bomb's modules, stored or not, in the order in which they were added.
pub(crate) fn modules(app: &App) -> Vec<Arc<Entry>> {
    let open = app.open.as_ref().filter(|open| open.is_module());
    let stored = app.saves.library().modules_of(app.bombs.shown().id);
    let others = stored.filter(|entry| open.is_none_or(|open| open.key() != entry.key));
    let mut modules: Vec<_> = others
        .chain(app.navigation.preview.waiting())
        .cloned()
        .collect();
    modules.extend(open.map(|open| Arc::new(open.entry(0))));
    modules.sort_by_key(|entry| entry.added());
    modules
}

/// The module that is some places along the rail from the open one, going round at the ends.
pub fn module_along(app: &App, by: isize) -> Option<String> {
    let rows = rows(app);
    let start = if by < 0 { 0 } else { -1 };
    let open = rows.iter().position(|row| row.is_open);
    let place = open.map_or(start, |place| place as isize) + by;
    let place = place.checked_rem_euclid(rows.len() as isize)?;
    Some(rows[place as usize].entry.key.clone())
}

/// What the counter of the strikes or of the solves shows. Until the solves have been given, those
/// that were marked here are all that it has to go by.
pub fn counter(app: &App, piece: Piece) -> u32 {
    let edgework = app.bombs.shown().edgework();
    let marked = || {
        modules(app)
            .iter()
            .filter(|entry| entry.is_finished())
            .count() as u32
    };
    match piece {
        Piece::Strikes => edgework.strikes.unwrap_or(0),
        _ => edgework.solved.unwrap_or_else(marked),
    }
}

pub fn has_bomb_to_share(app: &App) -> bool {
    !app.bombs.shown().has_no_edgework() || !modules(app).is_empty()
}

/// The link to the shown bomb, with all its modules.
pub fn share(app: &App) -> Link {
    link_to_bomb(app.bombs.shown(), &modules(app))
}

pub(super) fn link_to_bomb(bomb: &Bomb, entries: &[Arc<Entry>]) -> Link {
    let counts = Counts {
        strikes: entries
            .iter()
            .find_map(|entry| bomb.edgework_for(entry.kind).strikes),
        ..Counts::default()
    };
    let linked = entries.iter().filter_map(|entry| {
        let module = entry.summary.module.clone()?;
        Some(LinkedModule {
            kind: entry.kind,
            readout: module
                .replaced
                .unwrap_or_else(|| entry.summary.readout.clone()),
            solved_at: module.is_done.then(|| module.done_at.unwrap_or_default()),
            logged: module.logged,
            name: module.name,
            number: module.number,
        })
    });
    bomb::link_to_bomb(bomb.link_text(counts), linked.collect())
}

/// Modules of one kind are numbered, unless the player has named them.
pub fn rows(app: &App) -> Vec<Row> {
    let modules = &modules(app)[..];
    let open_key = app.open.as_ref().map(|open| open.key());
    let row = |(place, entry): (usize, &Arc<Entry>)| {
        let of_kind = |modules: &[Arc<Entry>]| {
            let same = modules.iter().filter(|other| other.kind == entry.kind);
            same.count()
        };
        let name = match entry.name() {
            Some(name) => name.to_owned(),
            None if of_kind(modules) == 1 => entry.kind.name().to_owned(),
            None => format!("{} {}", entry.kind.name(), of_kind(&modules[..=place])),
        };
        Row {
            entry: entry.clone(),
            name,
            is_open: open_key == Some(&entry.key),
        }
    };
    modules.iter().enumerate().map(row).collect()
}

impl State {
    /// In Manual only it is none that takes a solver to tell.
    pub fn of(entry: &Entry, bomb: &Bomb, is_manual_only: bool) -> Self {
        let place = &entry.summary.place;
        let module = entry.summary.module.as_ref();
        let edgework = bomb.edgework_of(entry.kind, module);
        let game = entry.kind.glance(&entry.summary.readout, &edgework);
        let fault = bomb.line.problem_in(&entry.kind.descriptor.pieces());
        let shows_answer = place.revealed_from.is_some() && !is_manual_only;
        if module.is_some_and(|module| module.is_in_question(&*game)) {
            Self::InQuestion
        } else if !is_manual_only
            && module.is_some_and(|module| module.disputed_answer(&*game).is_some())
        {
            Self::Disputed
        } else if entry.is_finished() {
            Self::Done
        } else if game.readout().is_none() {
            Self::BeingRead
        } else if !is_manual_only && (game.problem().is_some() || fault.is_some()) {
            Self::Stuck
        } else if place.progress.has_just_struck() {
            Self::Struck
        } else if shows_answer || place.reads_own_work || place.progress.has_begun() {
            let line = place.progress.line();
            Self::BeingReadBack { line }
        } else if place.is_worked_out && !is_manual_only {
            Self::WorkedOut(place.assistance)
        } else if place.mode == Mode::Solve {
            Self::BeingSolved
        } else {
            Self::Ready
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::BeingRead => "Being entered".into(),
            Self::InQuestion => "Same module, or another?".into(),
            Self::Stuck => "No answer yet".into(),
            Self::Disputed => "Differs from the log".into(),
            Self::Ready => "Ready to answer".into(),
            Self::BeingSolved => "Solving by hand".into(),
            Self::WorkedOut(assistance) => assistance.verdict().into(),
            Self::BeingReadBack { line: 0 } => "Answering".into(),
            Self::BeingReadBack { line } => format!("Answering, {line} said"),
            Self::Struck => "After a strike".into(),
            Self::Done => "Solved".into(),
        }
    }
}
