//! Generated puzzles, and the options that they are made with.

use super::{Desk, Tracked};
use crate::play::puzzle::Setting;
use crate::play::session::Session;
use crate::play::storage::scores::{self, Score};
use crate::solver::edgework::Edgework;

impl Desk {
    /// For the open kind of puzzle, the latest first.
    pub(crate) fn scores(&self) -> Vec<Score> {
        scores::of(&self.store, self.session().kind)
    }

    pub(crate) fn clear_scores(&mut self) {
        scores::clear(&mut self.store, self.open.session.kind);
    }

    /// The options that the open puzzle was generated with, or else those last chosen for its kind.
    pub(crate) fn choices(&self) -> Vec<usize> {
        if let Some(choices) = &self.session().choices {
            return choices.clone();
        }
        let chosen = |(index, setting): (usize, &Setting)| {
            let name = self.store.get(&self.setting_key(index));
            setting
                .options
                .iter()
                .position(|&option| Some(option) == name.as_deref())
                .unwrap_or(0)
        };
        let settings = self.session().kind.settings;
        settings.iter().enumerate().map(chosen).collect()
    }

    /// Changes one option, remembers them all, and generates a puzzle with them.
    pub(crate) fn choose(&mut self, setting: usize, choice: usize) {
        let mut choices = self.choices();
        choices[setting] = choice;
        for (index, setting) in self.session().kind.settings.iter().enumerate() {
            self.store
                .set_text(&self.setting_key(index), setting.options[choices[index]]);
        }
        self.start_new(self.generate(choices));
    }

    /// Another puzzle of the open kind. One to be read in is on the player's bomb.
    pub(super) fn fresh(&mut self, is_generated: bool) -> Tracked {
        if is_generated {
            return self.generate(self.choices());
        }
        self.follow_players_bomb();
        let blank = Session::blank(self.session().kind);
        self.new_module(blank, &self.find_bomb(self.players.id))
    }

    fn generate(&self, choices: Vec<usize>) -> Tracked {
        let edgework = Edgework {
            rule_seed: self.seed_of_visit(),
            ..Edgework::default()
        };
        let kind = self.session().kind;
        let mut session = Session::generated(kind, self.entropy(), &choices, edgework);
        session.choices = Some(choices);
        Tracked::new(session, &self.store)
    }

    fn setting_key(&self, setting: usize) -> String {
        let kind = self.session().kind;
        format!("setting:{}:{}", kind.slug, kind.settings[setting].name)
    }
}
