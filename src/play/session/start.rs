//! The ways into a session, and the ways out: links and saves.

use super::{Attempt, MAX_READOUT, Session};
use crate::play::bomb::{Bomb, BombId, Module};
use crate::play::edgework::EdgeworkLine;
use crate::play::link::Link;
use crate::play::practice::Level;
use crate::play::problem::Problem;
use crate::play::puzzle::{Kind, Mode};
use crate::play::read_back::Progress;
use crate::play::storage::{Save, Summary, Unreadable};
use crate::solver::edgework::Edgework;
use crate::solver::random::seeded;

impl Session {
    /// It is on no bomb.
    pub(crate) fn blank(kind: &'static Kind) -> Self {
        Self {
            kind,
            game: (kind.blank)(),
            origin: None,
            module: None,
            edgework_problem: None,
            attempt: Attempt::default(),
            revealed_from: None,
            was_hidden: false,
            is_shown_unasked: false,
            is_watching: false,
            progress: Progress::default(),
            said_lines_differ: false,
            overtyping: None,
            successor: None,
            has_old_values: false,
            typed_over: None,
            refused: None,
            is_asked: false,
            advice: None,
            search_seed: None,
            wants_new_answer: false,
            shows_program: false,
            level: Level::default(),
            entropy: 0,
            revision: 0,
            rewinds: 0,
        }
    }

    /// It stands in for the puzzle of a link that is wrong.
    pub(crate) fn refusing(kind: &'static Kind, problem: Problem) -> Self {
        Self {
            refused: Some(problem),
            ..Self::blank(kind)
        }
    }

    /// Makes it a module of the bomb, if it is the kind of puzzle that can be one.
    pub(in crate::play) fn on_bomb(mut self, bomb: &Bomb, added: u64) -> Self {
        if self.kind.is_on_bomb && !self.is_generated() {
            self.module = Some(Module::new(bomb.id, added));
            self.follow(bomb);
        }
        self
    }

    /// Draws whatever edgework the puzzle needs and `edgework` lacks.
    pub(crate) fn generated(
        kind: &'static Kind,
        seed: u64,
        choices: &[usize],
        mut edgework: Edgework,
    ) -> Self {
        let mut session = Self {
            level: Level::chosen(kind, choices),
            entropy: seed,
            ..Self::blank(kind)
        };
        let choices = session.level.choices(kind);
        session
            .game
            .generate(&choices, &mut edgework, &mut seeded(seed));
        session.game.set_edgework(edgework);
        session.set_mode(Mode::Generated);
        // A rule seed can come with the edgework, unasked.
        if kind.has_rule_seed {
            session.level = session.evident_level();
        }
        session
    }

    /// Opens a link with this bomb's edgework. `entropy` stands in for a missing seed.
    pub(crate) fn linked(kind: &'static Kind, link: &Link, bomb: &Bomb, entropy: u64) -> Self {
        let opened = match Self::opened_by_puzzle(kind, link, entropy) {
            Some(opened) => opened,
            None if link.draws_puzzle() => Self::drawn_by(kind, link, bomb, entropy),
            None => Self::read_from(kind, link, bomb),
        };
        let mut session = opened.unwrap_or_else(|problem| Self::refusing(kind, problem));
        if link.mode() == Some(Mode::Generated) && session.problem().is_none() {
            session.set_mode(Mode::Generated);
        }
        if session.is_generated() {
            session.game.heed_link(link);
            session.level = session.evident_level();
            session.entropy = entropy;
            // Work that a link brings is not the player's own, and a finished grid is no win of theirs.
            session.attempt.helps = session.game.has_work().into();
            session.attempt.scored = session.game.has_work() && session.game.is_solved();
        }
        session.arrive_by(link);
        session
    }

    /// Opens a link with no desk, and so with no bomb but the link's.
    pub(crate) fn standalone(kind: &'static Kind, link: &Link) -> Self {
        let bomb = Bomb::linked(BombId(0), link.get("bomb").unwrap_or_default());
        Self::linked(kind, link, &bomb, 0).on_bomb(&bomb, 0)
    }

    /// Shows what the link asks to see.
    pub(in crate::play) fn arrive_by(&mut self, link: &Link) {
        self.origin = Some(link.clone());
        self.search_seed = link.seed().unwrap_or_default();
        if link.shows_answer() {
            self.wants_new_answer = self.search_seed.is_some();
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

    fn read_from(kind: &'static Kind, link: &Link, bomb: &Bomb) -> Result<Self, Problem> {
        let text = link.get("read").unwrap_or_default();
        Problem::unless_within(MAX_READOUT, "readout", text)?;
        let mut session = Self::blank(kind);
        session.game.open(text);
        session.take_edgework(bomb);
        session.is_asked = !text.is_empty();
        if link.mode() == Some(Mode::Solve) {
            session.set_mode(Mode::Solve);
        }
        Ok(session)
    }

    fn drawn_by(
        kind: &'static Kind,
        link: &Link,
        bomb: &Bomb,
        entropy: u64,
    ) -> Result<Self, Problem> {
        let seed = link.seed().map_err(Problem::new)?.unwrap_or(entropy);
        if let Some(problem) = bomb.line.problem() {
            return Err(problem.clone());
        }
        Ok(Self::generated(kind, seed, &[], bomb.edgework()))
    }

    /// The puzzle in full, for someone with another bomb and another release.
    pub(in crate::play) fn share(&self) -> Link {
        self.share_on(self.game.edgework().to_string())
    }

    pub(in crate::play) fn share_on(&self, edgework: String) -> Link {
        self.link(Some(edgework).filter(|text| !text.is_empty() && !self.kind.needs.is_empty()))
    }

    /// The puzzle as this player has it. `bomb` is the edgework of a bomb that is not theirs.
    pub(crate) fn address(&self, bomb: Option<String>) -> Link {
        if let Some(route) = self.exercise_route() {
            return route.link();
        }
        let drawn = self.drawn_edgework().map(Edgework::to_string);
        self.with_search(self.link(bomb.or(drawn.filter(|text| !text.is_empty()))))
    }

    fn link(&self, bomb: Option<String>) -> Link {
        let read = Some(self.best_text()).filter(|_| self.kind.has_readout());
        let usual = || {
            self.game
                .extend_link(Link::to(self.kind.slug).with("read", read))
        };
        (self.game.own_link().unwrap_or_else(usual))
            .with("bomb", bomb)
            .with(
                "mode",
                (self.resting_mode() != Mode::Read).then(|| self.mode().name()),
            )
    }

    pub(in crate::play) fn summary(&self, now: u64) -> Summary {
        let line = |edgework: &Edgework| EdgeworkLine::read(&edgework.to_string());
        Summary {
            updated: now,
            readout: self.best_text(),
            place: self.place(),
            module: self.module.clone(),
            edgework: self.drawn_edgework().map(line),
            attempt: self.attempt,
            level: self.is_generated().then(|| self.level.clone()),
        }
    }

    /// A module has yet to follow its bomb, and then to return to its place.
    pub(in crate::play) fn loaded(kind: &'static Kind, save: &Save) -> Result<Self, Unreadable> {
        let summary = &save.summary;
        let mut session = Self {
            module: summary.module.clone(),
            attempt: summary.attempt,
            ..Self::blank(kind)
        };
        session.game.load(&save.game).ok_or(Unreadable::Damaged)?;
        if let Some(line) = &summary.edgework {
            session.game.set_edgework(line.edgework().clone());
        }
        session.set_mode(summary.place.mode);
        if session.is_generated() {
            session.level = summary
                .level
                .clone()
                .unwrap_or_else(|| session.evident_level());
        }
        Ok(session)
    }

    /// Takes what another tab has saved. The mode, and whether the answer shows, stay this tab's.
    pub(in crate::play) fn catch_up(&mut self, save: &Save) -> Result<(), Unreadable> {
        let summary = &save.summary;
        if save.game.get() != self.game.save().get() {
            let mut loaded = None;
            self.change(|game| loaded = game.load(&save.game));
            loaded.ok_or(Unreadable::Damaged)?;
        }
        if let Some(line) = &summary.edgework {
            self.game.set_edgework(line.edgework().clone());
        }
        let here = self.attempt;
        self.attempt = Attempt {
            on_module: here.on_module,
            ..summary.attempt
        };
        self.attempt.count_in(here);
        if self.module.is_some() {
            self.module.clone_from(&summary.module);
            self.take_progress_of(&summary.place);
        }
        Ok(())
    }

    /// For a generated puzzle that came without its settings. The usual ones allow any puzzle.
    fn evident_level(&self) -> Level {
        self.game
            .level()
            .unwrap_or_else(|| Level::chosen(self.kind, &[]))
    }

    /// The edgework that a generated module came with.
    fn drawn_edgework(&self) -> Option<&Edgework> {
        (self.is_generated() && self.kind.is_on_bomb).then(|| self.game.edgework())
    }

    /// The mode that the player chose, as opposed to one that showing the solution brought.
    pub(super) fn resting_mode(&self) -> Mode {
        self.revealed_from
            .filter(|_| !self.is_generated())
            .unwrap_or(self.mode())
    }

    pub(in crate::play) fn best_text(&self) -> String {
        self.game.readout().unwrap_or_else(|| self.game.text())
    }
}
