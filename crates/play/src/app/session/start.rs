//! The ways to start a session: blank, generated, or from a link.

use super::Session;
use super::attempt::Attempt;
use crate::bomb::{Bomb, Module};
use crate::practice::Level;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::puzzle::read_back::Progress;
use solver::edgework::Edgework;
use solver::random::seeded;
use solver::text::edgework::EdgeworkLine;
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::reading::MAX_READOUT;

impl Session {
    /// It is on no bomb.
    pub(crate) fn blank(kind: &'static Kind) -> Self {
        Self {
            kind,
            game: (kind.blank)(),
            origin: None,
            module: None,
            edgework_line: EdgeworkLine::default(),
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
    pub(crate) fn on_bomb(mut self, bomb: &Bomb, added: u64) -> Self {
        if self.kind.is_on_bomb && !self.is_generated() {
            let mut module = Module::new(bomb.id, added);
            if let Some(link) = &self.origin {
                module.read_link(link);
            }
            self.module = Some(module);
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
        if kind.descriptor.has_rule_seed {
            session.level = session.inferred_level();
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
        if Mode::of(link) == Some(Mode::Generated) && session.problem().is_none() {
            session.set_mode(Mode::Generated);
        }
        if session.is_generated() {
            session.game.read_link(link);
            session.level = session.inferred_level();
            session.entropy = entropy;
            // Work that a link brings is not the player's own, and a finished grid is no win of
            // theirs.
            session.attempt.helps = session.game.has_work().into();
            session.attempt.scored = session.game.has_work() && session.game.is_solved();
        }
        session.arrive_by(link);
        session
    }

    /// Shows what the link asks to see.
    pub(crate) fn arrive_by(&mut self, link: &Link) {
        self.origin = Some(link.clone());
        self.search_seed = link.seed().unwrap_or_default();
        if link.shows_answer() {
            self.wants_new_answer = self.search_seed.is_some();
            self.reveal();
            // The answer still comes once the player has supplied what the link lacks.
            self.revealed_from.get_or_insert(Mode::Read);
            if Mode::of(link) == Some(Mode::Read) && !self.is_generated() {
                self.switch(Mode::Read);
            }
        }
    }

    /// None unless the puzzle has links of its own, and this is one.
    fn opened_by_puzzle(
        kind: &'static Kind,
        link: &Link,
        entropy: u64,
    ) -> Option<Result<Self, Problem>> {
        let mut session = Self {
            is_asked: kind.has_puzzle_in(link),
            ..Self::blank(kind)
        };
        let outcome = session.game.open_link(link, entropy)?;
        Some(outcome.map(|()| session))
    }

    fn read_from(kind: &'static Kind, link: &Link, bomb: &Bomb) -> Result<Self, Problem> {
        let text = link.get("read").unwrap_or_default();
        Problem::unless_within(MAX_READOUT, "readout", text)?;
        let mut session = Self::blank(kind);
        session.game.open(text);
        session.take_edgework(bomb);
        session.is_asked = !text.is_empty();
        if Mode::of(link) == Some(Mode::Solve) {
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
        if let Some(problem) = bomb
            .line
            .problem()
            .or(bomb.line.doubt_in(kind.descriptor.needs))
        {
            return Err(problem.clone());
        }
        Ok(Self::generated(kind, seed, &[], bomb.edgework()))
    }

    /// For a generated puzzle that came without its settings. If it shows no level it gets the
    /// default one, under which any puzzle can be drawn.
    pub(super) fn inferred_level(&self) -> Level {
        self.game
            .level()
            .unwrap_or_else(|| Level::chosen(self.kind, &[]))
    }
}
