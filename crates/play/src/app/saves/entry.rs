//! A saved puzzle as lists show it, without its history.

use super::key::KeyKind;
use crate::app::puzzle_list::PUZZLES;
use crate::bomb::BombId;
use crate::practice::{Day, Rung};
use crate::puzzle::kind::Kind;
use crate::storage::{Save, Store, Summary};
use crate::studio::Setup;
use solver::bomb::Serial;
use solver::text::prose::{ago, clock};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub kind: &'static Kind,
    pub summary: Summary,
}

impl Entry {
    pub(super) fn read(store: &Store, key: &str) -> Option<Self> {
        let KeyKind::Puzzle(kind) = KeyKind::under(key) else {
            return None;
        };
        let Save { summary, .. } = store.read(key)?;
        Some(Self {
            key: key.to_owned(),
            kind,
            summary,
        })
    }

    pub(crate) fn rung(&self) -> Option<Rung> {
        self.summary.attempt.exercise.as_ref()?.rung(PUZZLES)
    }

    pub(crate) fn day(&self) -> Option<Day> {
        self.summary.attempt.exercise.as_ref()?.day()
    }

    pub fn is_generated(&self) -> bool {
        self.summary.place.mode.is_generated()
    }

    pub fn bomb(&self) -> Option<BombId> {
        self.summary.bomb()
    }

    /// A module's place in its bomb's order.
    pub(crate) fn added(&self) -> Option<u64> {
        Some(self.summary.module.as_ref()?.added)
    }

    /// The name that the player gave it.
    pub fn name(&self) -> Option<&str> {
        self.summary.module.as_ref()?.name.as_deref()
    }

    /// That name, or else its kind's.
    pub fn title(&self) -> &str {
        self.name().unwrap_or(self.kind.name())
    }

    /// Whether it is a module that was marked as solved, or a generated puzzle that was won.
    pub fn is_finished(&self) -> bool {
        match &self.summary.module {
            Some(module) => module.is_done,
            None => self.summary.attempt.scored,
        }
    }

    /// Where it came from and when, for under its title. `serial` is that of its bomb, and `now` is
    /// in milliseconds since 1970.
    pub fn describe(&self, serial: Option<Serial>, now: u64) -> String {
        let seconds = self.summary.attempt.seconds;
        let origin = match (self.rung(), self.day(), serial) {
            (Some(rung), ..) => format!("Lesson “{}”", rung.name()),
            (_, Some(day), _) => format!("Daily puzzle, {}", day.in_words()),
            _ if self.is_generated() => format!("Generated, {}", clock(seconds)),
            (.., Some(serial)) => format!("On bomb {serial}"),
            _ if self.bomb().is_some() => "On a bomb".into(),
            _ => Setup::name_in(&self.summary.readout).unwrap_or_else(|| "A design".into()),
        };
        let age = ago(now.saturating_sub(self.summary.updated));
        format!("{origin} · {age}")
    }
}
