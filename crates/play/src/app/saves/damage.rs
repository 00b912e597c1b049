//! Records that can't be read: telling them from sound ones, and naming them.

use serde::de::DeserializeOwned;

use super::key::{Record, id_in};
use super::removal::Removal;
use crate::practice::Records;
use crate::puzzle::game::AnyGame;
use crate::puzzle::kind::Kind;
use crate::storage::{PlayersBomb, Save, SavedBomb, Store, Unreadable, earlier_times, parse};
use crate::studio::gallery::Candidate;
use crate::studio::program::SavedWar;
use solver::text::prose::{capitalised, count};

#[derive(Clone, Debug, PartialEq)]
pub struct Damaged {
    pub key: String,
    /// What the key held when it was found to be unreadable.
    pub(super) text: String,
    pub(super) cause: Unreadable,
}

impl Damaged {
    pub(super) fn is_in(&self, store: &Store) -> bool {
        store.get(&self.key).as_ref() == Some(&self.text)
    }

    /// "A bomb's edgework", and why it can't be read if that is known.
    pub fn describe(&self) -> String {
        let name = capitalised(&name(&self.key));
        match self.cause {
            Unreadable::Newer => format!("{name}, from a newer release"),
            Unreadable::Damaged | Unreadable::Older => name,
        }
    }
}

/// What to say on finding these.
pub(super) fn notice(damaged: &[Damaged]) -> String {
    let subject = match damaged {
        [only] => capitalised(&name(&only.key)),
        _ => count(damaged.len(), "save"),
    };
    if damaged
        .iter()
        .all(|damaged| damaged.cause == Unreadable::Newer)
    {
        format!("{subject} came from a newer release of Cellmate. Reload to update.")
    } else {
        format!("{subject} can't be read. The Bomb page shows what you can do.")
    }
}

/// What a key holds, within a sentence.
pub(super) fn name(key: &str) -> String {
    match Record::under(key) {
        Record::Puzzle(kind) => format!("a saved puzzle of {}", kind.name()),
        Record::Bomb => "a bomb's edgework".into(),
        Record::Removal => "a row of the bin".into(),
        Record::PlayersBomb => "the note of which bomb is yours".into(),
        Record::Records(kind) => format!("your practice record for {}", kind.name()),
        Record::EarlierTimes(kind) => format!("a list of earlier times for {}", kind.name()),
        Record::Star => "a starred grid".into(),
        Record::Candidate => "a candidate grid".into(),
        Record::Attempts => "a list of The Program's attempts".into(),
        Record::Setting(kind) => format!("a setting for {}", kind.name()),
        Record::ProgramSetting => "a setting for The Program".into(),
        Record::Preference | Record::Unknown => "a setting".into(),
        Record::SetAside => name(id_in(key)),
    }
}

/// Reads a record in full.
pub(super) fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    let sound_if = |is_sound: bool| is_sound.then_some(()).ok_or(Unreadable::Damaged);
    match Record::under(key) {
        Record::Puzzle(kind) => load_game(kind, &parse(text)?).map(drop),
        Record::Bomb => parses_as::<SavedBomb>(text),
        Record::Removal => parses_as::<Removal>(text),
        Record::PlayersBomb => parses_as::<PlayersBomb>(text),
        Record::Records(_) => parses_as::<Records>(text),
        Record::EarlierTimes(_) => sound_if(earlier_times::is_sound(text)),
        Record::Star | Record::Candidate => parses_as::<Candidate>(text),
        Record::Attempts => parses_as::<SavedWar>(text),
        Record::Preference => parses_as::<bool>(text),
        Record::Setting(kind) => sound_if(
            kind.settings
                .iter()
                .any(|setting| setting.options.contains(&text)),
        ),
        Record::ProgramSetting => parses_as::<u64>(text),
        Record::SetAside => check(id_in(key), text).and(Err(Unreadable::Damaged)),
        Record::Unknown => Ok(()),
    }
}

pub(super) fn load_game(kind: &Kind, save: &Save) -> Result<Box<dyn AnyGame>, Unreadable> {
    let mut game = (kind.blank)();
    game.load(&save.game).ok_or(Unreadable::Damaged)?;
    Ok(game)
}

fn parses_as<T: DeserializeOwned>(text: &str) -> Result<(), Unreadable> {
    parse::<T>(text).map(drop)
}
