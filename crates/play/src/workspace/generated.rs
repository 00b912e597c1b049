//! The attempt at a generated puzzle: its clock, its strikes, its help and its win.

use crate::practice::{Attempt, Day, Rung};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::Advice;
use crate::puzzle::kind::Kind;
use crate::puzzle::level::Level;
use crate::puzzle::mode::PlayOptions;
use solver::edgework::Piece;

const GOAL_ON_MODULE: &str =
    "Enter the answer with the module's own controls. A wrong one is a strike.";

pub struct Generated {
    pub attempt: Attempt,
    /// The settings that it was drawn with.
    pub(crate) level: Level,
    /// The rung that the attempt names, if it is on one.
    pub(super) rung: Option<Rung>,
}

impl Generated {
    pub(super) fn new(level: Level) -> Self {
        Self {
            attempt: Attempt::default(),
            level,
            rung: None,
        }
    }

    pub fn day(&self) -> Option<Day> {
        self.attempt.exercise.as_ref()?.day()
    }

    /// Whether it is a rung's puzzle or a day's.
    pub fn is_exercise(&self) -> bool {
        self.attempt.exercise.is_some()
    }

    /// An exercise's title.
    pub fn title(&self, today: Day) -> Option<String> {
        match (self.rung, self.day()) {
            (Some(rung), _) => Some(format!("{}. {}", rung.number(), rung.name())),
            (_, Some(day)) if day == today => Some("Today's puzzle".into()),
            (_, day) => day.map(Day::in_words),
        }
    }

    /// What to do to win.
    pub fn goal(&self, kind: &Kind) -> &'static str {
        let usual = if self.attempt.on_module {
            GOAL_ON_MODULE
        } else {
            kind.goal
        };
        self.rung
            .and_then(|rung| rung.lesson().goal)
            .unwrap_or(usual)
    }

    pub fn has_clock(&self) -> bool {
        self.rung.is_none_or(|rung| !rung.lesson().is_guided)
    }

    /// Whether the player has done anything yet, which is what starts the clock.
    pub fn has_begun(&self, game: &dyn AnyGame) -> bool {
        let Attempt {
            seconds,
            strikes,
            helps,
            ..
        } = self.attempt;
        seconds > 0
            || strikes > 0
            || helps > 0
            || game.moves().can_undo()
            || game.moves().can_redo()
    }

    pub(crate) fn tick(&mut self, kind: &Kind, game: &dyn AnyGame) {
        self.attempt.seconds = self.attempt.seconds.saturating_add(1);
        if !self.attempt.on_module
            && let Some(stage) = (kind.training.lap)(game)
        {
            self.attempt.laps.add_second(stage);
        }
    }

    pub fn count_help(&mut self) {
        if !self.attempt.scored {
            self.attempt.helps = self.attempt.helps.saturating_add(1);
        }
    }

    pub fn use_module_controls(&mut self, on_module: bool, game: &mut dyn AnyGame) {
        self.attempt.on_module = on_module;
        game.set_options(PlayOptions {
            on_module,
            ..game.options()
        });
    }

    /// A module that has been solved takes no more presses.
    pub(super) fn is_disarmed(&self, game: &dyn AnyGame) -> bool {
        self.attempt.scored && self.attempt.on_module && game.is_solved()
    }

    pub(super) fn awaits_submit(&self, kind: &Kind) -> bool {
        self.attempt.on_module && kind.has_submit() && !self.attempt.passed
    }

    /// Gives what to say of a strike, if it is one.
    pub(super) fn submit(&mut self, kind: &Kind, game: &mut dyn AnyGame) -> Option<Advice> {
        self.attempt.passed = game.is_solved();
        (!self.attempt.passed).then(|| self.strike(kind, game))
    }

    pub(super) fn strike(&mut self, kind: &Kind, game: &mut dyn AnyGame) -> Advice {
        if self.attempt.scored {
            return Advice::mistake("That would be a strike, but your win still counts.");
        }
        if let Some(module) = &kind.module {
            (module.strike)(game);
        }
        if kind.descriptor.needs.contains(&Piece::Strikes) {
            let mut edgework = game.edgework().clone();
            edgework.strikes = Some(edgework.strikes.unwrap_or(0).saturating_add(1));
            game.set_edgework(edgework);
        }
        self.attempt.strikes = self.attempt.strikes.saturating_add(1);
        Advice::mistake(if kind.is_new_after_strike() {
            "Strike! That's wrong, and the module now has a new puzzle."
        } else {
            "Strike! That's wrong."
        })
    }

    pub(super) fn note_move(&mut self, game: &dyn AnyGame) {
        self.attempt.has_used_tools |= !self.attempt.on_module;
        self.attempt.passed = self.attempt.passed && game.is_solved();
    }

    /// Notes a win, which is final. In Manual only, work with the tools waits to be handed in.
    pub(super) fn judge(&mut self, kind: &Kind, game: &dyn AnyGame) {
        let waits =
            self.awaits_submit(kind) || (game.options().is_manual_only && !self.attempt.on_module);
        self.attempt.scored = self.attempt.scored || (!waits && game.is_solved());
    }
}
