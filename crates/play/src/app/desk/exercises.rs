//! Opening a ladder's rung or a day's puzzle.

use super::Desk;
use super::bookmark::Address;
use super::tracked::Tracked;
use crate::app::session::{AttemptState, Session};
use crate::practice::{Day, Exercise, Rung};
use crate::puzzle::kind::Kind;
use solver::text::link::Link;
use solver::text::problem::Problem;

impl Desk {
    /// By the player's own clock.
    pub fn today(&self) -> Day {
        Day::at((self.now() / 1000) as i64 + 60 * self.store.host.time_zone())
    }

    /// The key of the puzzle that is under way on a rung.
    pub fn unfinished_on(&self, rung: Rung) -> Option<String> {
        let mut puzzles = self.library.puzzles().iter();
        let entry = puzzles.find(|entry| {
            entry.summary.attempt.exercise == Some(Exercise::Rung(rung)) && !entry.is_finished()
        })?;
        Some(entry.key.clone())
    }

    pub fn is_daily_under_way(&self, kind: &Kind, day: Day) -> bool {
        let key = daily_key(kind, day);
        let mut puzzles = self.library.puzzles().iter();
        puzzles.any(|entry| entry.key == key && !entry.is_finished())
    }

    /// The rung's unfinished puzzle, or else a new one.
    pub(super) fn rung_puzzle(&mut self, rung: Rung, sitting: Option<&AttemptState>) -> Tracked {
        // A history entry leads back to its own puzzle, even one that has had no move.
        if sitting.is_none()
            && let Some(key) = self.unfinished_on(rung)
            && let Some(saved) = self.load(&key)
        {
            return saved;
        }
        let entropy = sitting.map_or_else(|| self.entropy(), |sitting| sitting.entropy);
        Tracked::new(Session::on_rung(rung, entropy), &self.store).resumed(sitting)
    }

    /// A day's puzzle has one key, so its link leads every tab to the same attempt.
    pub(super) fn visit_daily(
        &mut self,
        kind: &'static Kind,
        link: &Link,
        sitting: Option<&AttemptState>,
    ) {
        let mut tracked = match link.get("day").unwrap_or_default().parse() {
            Ok(day) => self.daily_puzzle(kind, day),
            Err(text) => {
                let session = Session::refusing(kind, Problem::new(text));
                self.new_module(session, &self.find_bomb(self.players.id))
            }
        };
        if link.shows_answer() {
            tracked.session.reveal();
        }
        self.open_session(tracked.resumed(sitting));
        self.address = Address::Link;
    }

    /// A puzzle that was won ahead of its day joins the streak when it is opened on that day.
    pub(super) fn count_early_win(&mut self) {
        let session = self.session();
        let today = self.today();
        let kind = session.kind;
        let score = session.attempt().score();
        if session.is_won()
            && session.day() == Some(today)
            && !self.records(kind).counts_for_streak(today)
        {
            self.change_records(kind, |records| {
                records.win_daily(today, today, today, score)
            });
        }
    }

    /// A daily puzzle that is not stored can be opened again by its link, so the tab keeps its
    /// clock.
    pub(super) fn remember_unsaved_daily(&mut self) {
        if self.session().day().is_some()
            && let Some(sitting) = self.session().sitting()
        {
            self.unsaved_dailies
                .retain(|(key, _)| *key != self.open.key);
            self.unsaved_dailies.push((self.open.key.clone(), sitting));
        }
    }

    fn daily_puzzle(&mut self, kind: &'static Kind, day: Day) -> Tracked {
        let key = daily_key(kind, day);
        let saved = self.load(&key);
        let earlier = self.unsaved_dailies.iter().find(|(other, _)| *other == key);
        let new = || Tracked::with_key(key, None, Session::daily(kind, day, self.today()));
        saved
            .unwrap_or_else(new)
            .resumed(earlier.map(|(_, sitting)| sitting))
    }
}

fn daily_key(kind: &Kind, day: Day) -> String {
    format!("{}:{day}", kind.slug())
}
