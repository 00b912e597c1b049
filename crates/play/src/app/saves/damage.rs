//! Records that can't be read: telling them from sound ones, naming them and clearing them.

use serde::de::DeserializeOwned;

use super::key::{KeyKind, id_in};
use super::removal::Removal;
use crate::practice::{Mistakes, Records};
use crate::storage::{
    PlayersBomb, Save, SavedBomb, Store, Unreadable, earlier_times, parse, set_aside_key,
};
use crate::studio::gallery::Candidate;
use crate::studio::look::Look;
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
            Unreadable::Newer => format!("{name}, from a newer version"),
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
        format!("{subject} came from a newer version of Cellmate. Reload to update.")
    } else {
        format!("{subject} can't be read. See the list on the home page.")
    }
}

/// What a key holds, within a sentence.
pub(super) fn name(key: &str) -> String {
    match KeyKind::under(key) {
        KeyKind::Puzzle(kind) => format!("a saved puzzle of {}", kind.name()),
        KeyKind::Bomb => "a bomb's edgework".into(),
        KeyKind::Removal => "an item in the bin".into(),
        KeyKind::PlayersBomb => "the record of which bomb is yours".into(),
        KeyKind::Records(kind) => format!("your practice record for {}", kind.name()),
        KeyKind::EarlierTimes(kind) => format!("a list of earlier times for {}", kind.name()),
        KeyKind::Mistakes => "the list of your mistakes".into(),
        KeyKind::Star => "a starred grid".into(),
        KeyKind::Candidate => "a candidate grid".into(),
        KeyKind::Attempts => "a list of The Program's attempts".into(),
        KeyKind::Look => "the look of some candidates".into(),
        KeyKind::Made => "your place in Make it".into(),
        KeyKind::Setting(kind) => format!("a setting for {}", kind.name()),
        KeyKind::ProgramSetting => "a setting for The Program".into(),
        KeyKind::Preference | KeyKind::Unknown => "a setting".into(),
        KeyKind::SetAside => name(id_in(key)),
    }
}

/// Deletes what can't be read under a key, or was set aside from it, and tells whether there was
/// any. A newer release's record stays, and so do the readable lines of a list of times.
pub(super) fn clear_damage(store: &mut Store, key: &str) -> bool {
    let mut has_found = false;
    for key in [set_aside_key(key), key.to_owned()] {
        let cause = store.get(&key).and_then(|text| check(&key, &text).err());
        if cause.is_some_and(|cause| cause != Unreadable::Newer) {
            has_found = true;
            if !matches!(KeyKind::under(&key), KeyKind::EarlierTimes(_)) {
                store.remove(&key);
            }
        }
    }
    has_found
}

/// Reads a record in full.
pub(super) fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    let sound_if = |is_sound: bool| is_sound.then_some(()).ok_or(Unreadable::Damaged);
    match KeyKind::under(key) {
        KeyKind::Puzzle(kind) => parse::<Save>(text)?.load_game(kind).map(drop),
        KeyKind::Bomb => parses_as::<SavedBomb>(text),
        KeyKind::Removal => parses_as::<Removal>(text),
        KeyKind::PlayersBomb => parses_as::<PlayersBomb>(text),
        KeyKind::Records(_) => parses_as::<Records>(text),
        KeyKind::Mistakes => parses_as::<Mistakes>(text),
        KeyKind::EarlierTimes(_) => sound_if(earlier_times::is_sound(text)),
        KeyKind::Star | KeyKind::Candidate => parses_as::<Candidate>(text),
        KeyKind::Look => parses_as::<Look>(text),
        KeyKind::Attempts => parses_as::<SavedWar>(text),
        KeyKind::Preference => parses_as::<bool>(text),
        KeyKind::Setting(kind) => sound_if(
            kind.settings
                .iter()
                .any(|setting| setting.options.contains(&text)),
        ),
        KeyKind::ProgramSetting | KeyKind::Made => parses_as::<u64>(text),
        KeyKind::SetAside => check(id_in(key), text).and(Err(Unreadable::Damaged)),
        KeyKind::Unknown => Ok(()),
    }
}

fn parses_as<T: DeserializeOwned>(text: &str) -> Result<(), Unreadable> {
    parse::<T>(text).map(drop)
}
