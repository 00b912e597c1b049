//! Generated puzzles, and the options that they are made with.

use super::Desk;
use super::tracked::Tracked;
use crate::app::session::Session;
use crate::practice::Level;
use crate::puzzle::kind::{Kind, Setting};
use solver::edgework::Edgework;

/// How many seeds to try for a puzzle like the open one. Tight rules give none for some seeds.
const DRAWS: usize = 8;

impl Desk {
    /// The options that the open puzzle was generated with, or else those last chosen for its kind.
    pub fn choices(&self) -> Vec<usize> {
        let session = self.session();
        if session.is_generated() {
            session.level().choices(session.kind)
        } else {
            self.last_choices(session.kind)
        }
    }

    /// Changes one option, remembers them all, and generates a puzzle with them.
    pub fn choose(&mut self, changed: usize, choice: usize) {
        let mut choices = self.choices();
        choices[changed] = choice;
        let kind = self.session().kind;
        let players_setting = self.players_setting().filter(|&place| place != changed);
        for (place, (setting, &choice)) in kind.settings.iter().zip(&choices).enumerate() {
            if players_setting != Some(place) {
                self.store
                    .set_text(&setting_key(kind, setting), setting.options[choice]);
            }
        }
        let new = if players_setting.is_some() {
            self.generate_another(&choices)
        } else {
            self.generate(kind, &choices)
        };
        self.start_new(new);
    }

    /// The setting, if any, whose value the player wrote, in place of picking one of its options.
    pub fn players_setting(&self) -> Option<usize> {
        let session = self.session();
        let mut settings = session.kind.settings.iter().zip(&session.level().options);
        settings.position(|(setting, option)| !setting.options.contains(&option.as_str()))
    }

    /// Generates a puzzle of the open kind, keeping whatever the player wrote for the open one.
    fn generate_another(&self, choices: &[usize]) -> Tracked {
        self.generate_alike(choices)
            .unwrap_or_else(|| self.generate(self.session().kind, choices))
    }

    /// A puzzle like the open generated one, where the settings alone can't describe that.
    fn generate_alike(&self, choices: &[usize]) -> Option<Tracked> {
        let open = self.session();
        if !open.is_generated() {
            return None;
        }
        let link = open.game().link_to_another(choices)?;
        let draw = |_| Session::linked(open.kind, &link, &self.bomb, self.entropy());
        let session = (0..DRAWS)
            .map(draw)
            .find(|session| !session.is_refusing())?;
        Some(Tracked::new(session, &self.store))
    }

    /// Another puzzle of the open kind. One to be read in is on the player's bomb.
    pub(super) fn new_of_open_kind(&mut self, is_generated: bool) -> Tracked {
        if is_generated {
            return match self.session().rung() {
                Some(rung) => Tracked::new(Session::on_rung(rung, self.entropy()), &self.store),
                None => self.generate_another(&self.choices()),
            };
        }
        self.follow_players_bomb();
        let blank = Session::blank(self.session().kind);
        self.new_module(blank, &self.find_bomb(self.players.id))
    }

    pub(super) fn generate(&self, kind: &'static Kind, choices: &[usize]) -> Tracked {
        let mut edgework = Edgework::default();
        edgework.rule_seed = self.seed_of_visit();
        let session = Session::generated(kind, self.entropy(), choices, edgework);
        Tracked::new(session, &self.store)
    }

    pub(super) fn last_choices(&self, kind: &Kind) -> Vec<usize> {
        let stored = |setting| {
            self.store
                .get(&setting_key(kind, setting))
                .unwrap_or_default()
        };
        let options = kind.settings.iter().map(stored).collect();
        Level { options }.choices(kind)
    }
}

fn setting_key(kind: &Kind, setting: &Setting) -> String {
    format!("setting:{}:{}", kind.slug(), setting.name)
}
