//! The sessions of a ladder's rungs and of daily puzzles.

use super::Session;
use crate::app::route::Route;
use crate::practice::{Day, Exercise, Lesson, Rung};
use crate::puzzle::help::Help;
use crate::puzzle::history::LONG_DEPTH;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use solver::edgework::Edgework;
use solver::random::seeded;

const GOAL_ON_MODULE: &str =
    "Enter the answer with the module's own controls. A wrong one is a strike.";

impl Session {
    /// Nothing of the player's own goes into it, so it is the same for everyone.
    pub(crate) fn daily(kind: &'static Kind, day: Day, today: Day) -> Self {
        let mut session =
            Self::generated(kind, day.seed(kind.slug()), kind.daily, Edgework::default());
        session.attempt.exercise = Some(Exercise::Daily { day, begun: today });
        session
    }

    pub(crate) fn on_rung(rung: Rung, entropy: u64) -> Self {
        let lesson = rung.lesson();
        let mut session = if lesson.is_guided {
            Self::guided(rung.kind(), lesson, entropy)
        } else {
            Self::generated(rung.kind(), entropy, lesson.choices, Edgework::default())
        };
        session.attempt.exercise = Some(Exercise::Rung(rung));
        session.use_module_controls(lesson.on_module);
        session
    }

    pub fn rung(&self) -> Option<Rung> {
        self.attempt.exercise?.rung()
    }

    pub fn day(&self) -> Option<Day> {
        self.attempt.exercise?.day()
    }

    pub fn guided_lesson(&self) -> Option<&'static Lesson> {
        Some(self.rung()?.lesson()).filter(|lesson| lesson.is_guided)
    }

    pub fn exercise_title(&self, today: Day) -> Option<String> {
        Some(match self.attempt.exercise? {
            Exercise::Rung(rung) => format!("{}. {}", rung.number(), rung.name()),
            Exercise::Daily { day, .. } if day == today => "Today's puzzle".into(),
            Exercise::Daily { day, .. } => day.in_words(),
        })
    }

    /// What to do to win.
    pub fn goal(&self) -> &'static str {
        let usual = if self.attempt.on_module {
            GOAL_ON_MODULE
        } else {
            self.kind.goal
        };
        self.rung()
            .and_then(|rung| rung.lesson().goal)
            .unwrap_or(usual)
    }

    /// The route that leads back to an exercise.
    pub(super) fn exercise_route(&self) -> Option<Route> {
        Some(match self.attempt.exercise? {
            Exercise::Rung(rung) => Route::Rung(rung),
            Exercise::Daily { day, .. } => Route::daily(self.kind, day),
        })
    }

    /// Draws again if the lesson's stages would leave the player nothing to do.
    fn guided(kind: &'static Kind, lesson: &Lesson, entropy: u64) -> Self {
        let mut random = seeded(entropy);
        loop {
            let mut session = Self::blank(kind);
            let mut edgework = Edgework::default();
            session
                .game
                .generate_for(lesson, &mut edgework, &mut random);
            session.game.set_edgework(edgework);
            session.set_mode(Mode::Generated);
            session.entropy = entropy;
            session.give_head_start(lesson);
            if !lesson.part.is_done(session.game.stages()) {
                return session;
            }
        }
    }

    /// Takes steps through the stages that come before the lesson's own.
    fn give_head_start(&mut self, lesson: &Lesson) {
        let stages = lesson.part.among(self.game.stages().len());
        let Some(last_given) = stages.start().checked_sub(1) else {
            return;
        };
        for _ in 0..LONG_DEPTH {
            let last = self.game.stages().get(last_given);
            if last.is_none_or(|end| end.is_reached) {
                break;
            }
            self.game.help(Help::Step, None);
        }
        self.game.start_here();
    }
}
