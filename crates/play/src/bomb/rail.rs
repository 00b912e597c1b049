//! A bomb's modules as the rail lists them.

use std::sync::Arc;

use super::Bomb;
use crate::puzzle::mode::Mode;
use crate::storage::Entry;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entry: Arc<Entry>,
    pub name: String,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    BeingRead,
    /// The readout is whole, but there is no answer: edgework is missing, or something is misheard.
    Stuck,
    /// The game's log has another answer.
    Disputed,
    Ready,
    BeingSolved,
    WorkedOut,
    /// The line is counted from 0.
    BeingReadBack {
        line: usize,
    },
    Struck,
    Done,
}

/// Modules of one kind are numbered, unless the player has named them.
pub(crate) fn rows(modules: &[Arc<Entry>], open_key: Option<&str>) -> Vec<Row> {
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
    pub fn of(entry: &Entry, bomb: &Bomb) -> Self {
        let place = &entry.summary.place;
        let module = entry.summary.module.as_ref();
        let edgework = bomb.edgework_of(entry.kind, module);
        let game = entry.kind.glance(&entry.summary.readout, &edgework);
        if module.is_some_and(|module| module.disputed_answer(&*game).is_some()) {
            Self::Disputed
        } else if entry.is_finished() {
            Self::Done
        } else if game.readout().is_none() {
            Self::BeingRead
        } else if game.problem().is_some()
            || bomb
                .line
                .problem_in(&entry.kind.descriptor.pieces())
                .is_some()
        {
            Self::Stuck
        } else if place.progress.has_just_struck() {
            Self::Struck
        } else if place.revealed_from.is_some() {
            let line = place.progress.line();
            Self::BeingReadBack { line }
        } else if place.is_worked_out {
            Self::WorkedOut
        } else if place.mode == Mode::Solve {
            Self::BeingSolved
        } else {
            Self::Ready
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::BeingRead => "Being read".into(),
            Self::Stuck => "No answer yet".into(),
            Self::Disputed => "Differs from the log".into(),
            Self::Ready => "Ready to answer".into(),
            Self::BeingSolved => "Solving by hand".into(),
            Self::WorkedOut => "Solved by hand".into(),
            Self::BeingReadBack { line: 0 } => "Being read back".into(),
            Self::BeingReadBack { line } => format!("Being read back, {line} said"),
            Self::Struck => "After a strike".into(),
            Self::Done => "Solved".into(),
        }
    }
}
