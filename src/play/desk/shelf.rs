//! The saved puzzles. Each has a key of its own, `<slug>:<id>`, so tabs never share a write.

use crate::play::board::Drawing;
use crate::play::prose::{ago, clock};
use crate::play::puzzle::{Kind, Mode, Stance};
use crate::play::puzzles;
use crate::play::save::{Save, Summary, Unreadable};
use crate::play::session::Session;
use crate::play::store::Store;

#[derive(Default)]
pub(super) struct Shelf {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) kind: &'static Kind,
    pub(crate) summary: Summary,
}

impl Entry {
    pub(crate) fn is_generated(&self) -> bool {
        self.summary.mode == Mode::Generated
    }

    pub(crate) fn preview(&self) -> Drawing {
        self.kind.preview(
            &self.summary.readout,
            self.summary.bomb.as_deref().unwrap_or_default(),
        )
    }

    /// `now` is in milliseconds since 1970.
    pub(crate) fn describe(&self, now: u64) -> String {
        let origin = if self.is_generated() {
            format!("generated, {}", clock(self.summary.attempt.seconds))
        } else {
            "read".into()
        };
        format!(
            "{}, {origin}, {}",
            self.kind.name,
            ago(now.saturating_sub(self.summary.updated))
        )
    }
}

/// A session, and what storage has of it.
pub(super) struct Filed {
    pub(super) session: Session,
    stored: Option<Stored>,
    revision: u32,
    stance: Stance,
}

struct Stored {
    key: String,
    /// The text as this tab last saw it.
    text: String,
}

impl Filed {
    pub(super) fn new(session: Session) -> Self {
        Self {
            revision: session.revision(),
            stance: stance(&session),
            stored: None,
            session,
        }
    }

    pub(super) fn key(&self) -> Option<&str> {
        self.stored.as_ref().map(|stored| stored.key.as_str())
    }

    pub(super) fn has_switched(&self) -> bool {
        self.stance != stance(&self.session)
    }

    /// A change of mode updates a save, but is not worth starting one.
    pub(super) fn is_behind(&self) -> bool {
        self.revision != self.session.revision() || (self.stored.is_some() && self.has_switched())
    }
}

fn stance(session: &Session) -> Stance {
    Stance {
        mode: session.resting_mode(),
        ..session.game().stance()
    }
}

#[derive(PartialEq)]
pub(super) enum Filing {
    InPlace,
    Fork,
}

impl Filing {
    pub(super) fn is_fork(&self) -> bool {
        *self == Self::Fork
    }
}

/// The kind of puzzle that is saved under a key.
pub(super) fn kind_of(key: &str) -> Option<&'static Kind> {
    puzzles::with_slug(key.split_once(':')?.0)
}

impl Shelf {
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Lists the saves afresh, and tells of one that had to be left out.
    pub(super) fn scan(&mut self, store: &Store) -> Option<Unreadable> {
        self.entries.clear();
        let mut unreadable = None;
        for key in store.keys() {
            let Some((kind, text)) = self.fetch(store, &key) else {
                continue;
            };
            match Save::parse(&text) {
                Ok(Save { summary, .. }) => self.list(Entry { key, kind, summary }),
                Err(cause) => unreadable = Some(cause),
            }
        }
        unreadable
    }

    pub(super) fn load(&self, store: &Store, key: &str) -> Option<Result<Filed, Unreadable>> {
        let (kind, text) = self.fetch(store, key)?;
        let session = Save::parse(&text).and_then(|save| Session::loaded(kind, save));
        let stored = Some(Stored {
            key: key.to_owned(),
            text,
        });
        Some(session.map(|session| Filed {
            stored,
            ..Filed::new(session)
        }))
    }

    /// Saves a session: under its key, unless someone else has written there since.
    pub(super) fn file(&mut self, store: &mut Store, filed: &mut Filed) -> Filing {
        let is_foreign =
            |seen: &mut Stored| store.get(&seen.key).is_some_and(|now| now != seen.text);
        let filing = filed
            .stored
            .take_if(is_foreign)
            .map_or(Filing::InPlace, |_| Filing::Fork);
        let kind = filed.session.kind;
        let new_key = || format!("{}:{:016x}", kind.slug, store.host.entropy());
        let key = filed
            .stored
            .take()
            .map_or_else(new_key, |stored| stored.key);

        let save = filed.session.saved(store.host.now());
        let text = store.set_json(&key, &save);
        self.entries.retain(|entry| entry.key != key);
        self.list(Entry {
            key: key.clone(),
            kind,
            summary: save.summary,
        });
        filed.stored = Some(Stored { key, text });
        filed.revision = filed.session.revision();
        filed.stance = stance(&filed.session);
        filing
    }

    fn fetch(&self, store: &Store, key: &str) -> Option<(&'static Kind, String)> {
        Some((kind_of(key)?, store.get(key)?))
    }

    fn list(&mut self, entry: Entry) {
        let place = self
            .entries
            .partition_point(|listed| listed.summary.updated > entry.summary.updated);
        self.entries.insert(place, entry);
    }
}
