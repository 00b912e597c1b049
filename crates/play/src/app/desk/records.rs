//! Keeping the records of practice, clearing them, and bringing them back.

use super::Desk;
use super::ending::Ending;
use super::undoable::Undoable;
use crate::practice::{Cleared, Exercise, Records, Score, Standing, Time, Times};
use crate::puzzle::kind::Kind;
use crate::storage::{earlier_times, records};

impl Desk {
    /// Records that can't be read are shown as none, and never written over.
    pub fn records(&self, kind: &Kind) -> Records {
        records::of(&self.store, kind).unwrap_or_default()
    }

    /// The times of each level, and then those from earlier releases, which have no level.
    pub fn standings(&self, kind: &Kind) -> Vec<Standing> {
        let mut standings = self.records(kind).times.standings(kind);
        let scores = earlier_times::of(&self.store, kind);
        if !scores.is_empty() {
            let title = "Earlier".into();
            standings.push(Standing { title, scores });
        }
        standings
    }

    /// None until the open puzzle is won.
    pub fn ending(&self) -> Option<Ending> {
        let session = self.session();
        if !session.is_won() {
            return None;
        }
        let records = self.records(session.kind);
        Some(Ending::of(session, &self.open.key, &records, self.today()))
    }

    /// Streaks, lessons and drills stay.
    pub fn clear_times(&mut self, kind: &'static Kind) {
        let Records {
            times,
            cleared: before,
            ..
        } = self.records(kind);
        let earlier = earlier_times::of(&self.store, kind);
        let batch = Cleared { times, earlier };
        if batch == Cleared::default() {
            return;
        }
        let is_done = self.change_records(kind, |records| {
            records.times = Times::default();
            records.cleared.add(batch.clone());
        });
        if is_done {
            earlier_times::clear(&mut self.store, kind);
            let undoable = Undoable::ClearedTimes {
                kind,
                batch,
                before,
            };
            self.offer_undo(undoable, "The times are cleared.");
        }
    }

    /// Brings back all that were ever cleared.
    pub fn bring_back_times(&mut self, kind: &Kind) {
        self.forget_undoable();
        self.restore_times(kind, self.records(kind).cleared, Cleared::default());
    }

    /// `rest` is what stays cleared.
    pub(super) fn restore_times(&mut self, kind: &Kind, batch: Cleared, rest: Cleared) {
        earlier_times::bring_back(&mut self.store, kind, &batch.earlier);
        self.change_records(kind, |records| {
            records.times.merge(batch.times);
            records.cleared = rest;
        });
    }

    pub(super) fn record_win(&mut self, score: Score) {
        let session = self.session();
        let kind = session.kind;
        let attempt = session.attempt();
        let today = self.today();
        if session.has_clock() {
            let time = Time {
                puzzle: self.open.key.clone(),
                at: self.now(),
                level: session.level().clone(),
                on_module: attempt.on_module && !attempt.has_used_tools,
                score,
            };
            self.change_records(kind, |records| records.times.add(time));
        }
        match attempt.exercise {
            Some(Exercise::Rung(rung)) => {
                self.change_records(rung.top, |records| records.climb(rung));
            }
            Some(Exercise::Daily { day, begun }) => {
                self.change_records(kind, |records| records.win_daily(day, begun, today, score));
            }
            None => {}
        }
    }

    /// Tells whether the records could be read, and so were changed.
    pub(super) fn change_records(
        &mut self,
        kind: &Kind,
        change: impl FnOnce(&mut Records),
    ) -> bool {
        let outcome = records::change(&mut self.store, kind, change);
        if let Err(unreadable) = outcome {
            self.tell(unreadable.notice());
        }
        outcome.is_ok()
    }
}
