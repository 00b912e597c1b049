//! A saved puzzle as lists show it, without its history.

use super::save::Summary;
use crate::bomb::BombId;
use crate::practice::Exercise;
use crate::puzzle::kind::Kind;
use solver::text::prose::{ago, clock};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub kind: &'static Kind,
    pub summary: Summary,
}

impl Entry {
    pub fn is_generated(&self) -> bool {
        self.summary.place.mode.is_generated()
    }

    pub fn bomb(&self) -> Option<BombId> {
        self.summary.bomb()
    }

    /// The name that the player gave it.
    pub fn name(&self) -> Option<&str> {
        self.summary.module.as_ref()?.name.as_deref()
    }

    /// Whether it is a module that was marked as solved, or a generated puzzle that was won.
    pub fn is_finished(&self) -> bool {
        match &self.summary.module {
            Some(module) => module.is_done,
            None => self.summary.attempt.is_scored(),
        }
    }

    /// `now` is in milliseconds since 1970.
    pub fn describe(&self, now: u64) -> String {
        let attempt = self.summary.attempt;
        let origin = match attempt.exercise {
            Some(Exercise::Rung(rung)) => format!("lesson “{}”", rung.name()),
            Some(Exercise::Daily { day, .. }) => format!("puzzle of {}", day.in_words()),
            None if self.is_generated() => format!("generated, {}", clock(attempt.seconds)),
            None if self.kind.is_on_bomb => "read".into(),
            None => "designed".into(),
        };
        let name = self.name().unwrap_or(self.kind.name());
        let age = ago(now.saturating_sub(self.summary.updated));
        format!("{name}, {origin}, {age}")
    }

    /// The part of its readout that tells it from others.
    pub fn gist(&self) -> &str {
        (self.kind.blank)().gist(&self.summary.readout)
    }
}
