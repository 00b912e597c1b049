//! The ways into a session, and the ways out: links and saves.

use super::{Attempt, MAX_READOUT, Session};
use crate::play::edgework;
use crate::play::link::Link;
use crate::play::problem::Problem;
use crate::play::puzzle::{Kind, Mode};
use crate::play::save::{Save, Summary, Unreadable};
use crate::solver::bomb::Bomb;
use crate::solver::random::seeded;

impl Session {
    pub(crate) fn blank(kind: &'static Kind) -> Self {
        Self {
            kind,
            game: (kind.blank)(),
            origin: None,
            own_bomb: None,
            pairing: None,
            bomb_problem: None,
            attempt: Attempt::default(),
            revealed_from: None,
            refused: None,
            is_asked: false,
            advice: None,
            search_seed: None,
            choices: None,
            revision: 0,
            rewinds: 0,
        }
    }

    /// Draws whatever edgework the puzzle needs and `bomb` lacks.
    pub(crate) fn generated(
        kind: &'static Kind,
        seed: u64,
        choices: &[usize],
        mut bomb: Bomb,
    ) -> Self {
        let mut session = Self::blank(kind);
        session.game.generate(choices, &mut bomb, &mut seeded(seed));
        session.own_bomb = Some(bomb.to_string());
        session.game.set_bomb(bomb);
        session.set_mode(Mode::Generated);
        session
    }

    /// Opens a link for a player with this edgework. `entropy` stands in for a missing seed.
    pub(crate) fn linked(
        kind: &'static Kind,
        link: &Link,
        player: &str,
        visit_seed: Option<i32>,
        entropy: u64,
    ) -> Self {
        let wants_generated = link.get("seed").is_some() || link.mode() == Some(Mode::Generated);
        let own = Self::opened_by_puzzle(kind, link, entropy);
        let opened = own.unwrap_or_else(|| match link.get("read") {
            None if wants_generated => Self::drawn_by(kind, link, visit_seed, entropy),
            text => Self::read_from(kind, link, text.unwrap_or_default()),
        });
        let mut session = opened.unwrap_or_else(|problem| Self {
            refused: Some(problem),
            ..Self::blank(kind)
        });
        session.follow(player, visit_seed);
        if link.mode() == Some(Mode::Generated) && session.problem().is_none() {
            session.own_bomb = Some(session.game.bomb().to_string());
            session.set_mode(Mode::Generated);
            session.choices = session.game.choices();
        }
        session.arrive_by(link);
        session
    }

    /// Shows what the link asks to see.
    pub(in crate::play) fn arrive_by(&mut self, link: &Link) {
        self.origin = Some(link.clone());
        self.search_seed = link.seed().unwrap_or_default();
        if link.shows_answer() {
            self.reveal();
            // The answer still comes once the player has supplied what the link lacks.
            self.revealed_from.get_or_insert(Mode::Read);
            if link.mode() == Some(Mode::Read) && !self.is_generated() {
                self.switch(Mode::Read);
            }
        }
    }

    fn opened_by_puzzle(
        kind: &'static Kind,
        link: &Link,
        entropy: u64,
    ) -> Option<Result<Self, Problem>> {
        let mut session = Self {
            is_asked: link.has_puzzle(kind),
            ..Self::blank(kind)
        };
        Some(session.game.open_link(link, entropy)?.map(|()| session))
    }

    fn read_from(kind: &'static Kind, link: &Link, text: &str) -> Result<Self, Problem> {
        Problem::unless_within(MAX_READOUT, "readout", text)?;
        let mut session = Self::blank(kind);
        session.game.open(text);
        session.own_bomb = link.get("bomb").map(str::to_owned);
        session.is_asked = !text.is_empty();
        if link.mode() == Some(Mode::Solve) {
            session.set_mode(Mode::Solve);
        }
        Ok(session)
    }

    fn drawn_by(
        kind: &'static Kind,
        link: &Link,
        visit_seed: Option<i32>,
        entropy: u64,
    ) -> Result<Self, Problem> {
        let seed = link.seed().map_err(Problem::new)?.unwrap_or(entropy);
        match edgework::read(link.get("bomb").unwrap_or_default()) {
            (_, Some(problem)) => Err(problem),
            (bomb, None) => {
                let bomb = Bomb {
                    rule_seed: bomb.rule_seed.or(visit_seed),
                    ..bomb
                };
                Ok(Self::generated(
                    kind,
                    seed,
                    &vec![0; kind.settings.len()],
                    bomb,
                ))
            }
        }
    }

    /// The puzzle in full, for someone with another bomb and another release.
    pub(crate) fn share(&self) -> Link {
        let bomb = Some(self.game.bomb().to_string()).filter(|bomb| !bomb.is_empty());
        self.link(bomb.filter(|_| !self.kind.needs.is_empty()).as_deref())
    }

    /// The puzzle as this player has it.
    pub(crate) fn address(&self) -> Link {
        self.with_search(self.link(self.own_bomb().filter(|bomb| !bomb.is_empty())))
    }

    fn link(&self, bomb: Option<&str>) -> Link {
        let usual = || Link::to(self.kind.slug).with("read", Some(self.best_text()));
        (self.game.own_link().unwrap_or_else(usual))
            .with("bomb", bomb)
            .with(
                "mode",
                (self.resting_mode() != Mode::Read).then(|| self.mode().name()),
            )
    }

    pub(in crate::play) fn saved(&self, now: u64) -> Save {
        let summary = Summary {
            updated: now,
            mode: self.resting_mode(),
            readout: self.best_text(),
            bomb: self.own_bomb.clone(),
            attempt: self.attempt,
        };
        Save::new(summary, self.game.save())
    }

    pub(in crate::play) fn loaded(kind: &'static Kind, save: Save) -> Result<Self, Unreadable> {
        let Summary {
            mode,
            bomb,
            attempt,
            ..
        } = save.summary;
        let mut session = Self {
            own_bomb: bomb,
            attempt,
            ..Self::blank(kind)
        };
        session.game.load(&save.game).ok_or(Unreadable::Damaged)?;
        session.set_mode(mode);
        if session.is_generated() {
            session.choices = session.game.choices();
        }
        Ok(session)
    }

    /// The mode that the player chose, as opposed to one that showing the solution brought.
    pub(in crate::play) fn resting_mode(&self) -> Mode {
        self.revealed_from
            .filter(|_| !self.is_generated())
            .unwrap_or(self.mode())
    }

    fn best_text(&self) -> String {
        self.game.readout().unwrap_or_else(|| self.game.text())
    }
}
