//! Everything that is stored, as one file.

use super::Desk;
use super::shelf::kind_of;
use crate::play::prose::count;
use crate::play::save::{Save, Unreadable};
use crate::play::session::Session;

/// The first item of a backup, which tells it from other JSON.
const HEADING: (&str, &str) = ("cellmate-backup", "1");
/// Storage holds far less than this.
pub(crate) const MAX_BACKUP_BYTES: u64 = 50_000_000;

type Items = Vec<(String, String)>;

impl Desk {
    /// This includes work that storage refused, so it is also the way out when storage is full.
    pub(crate) fn export(&self) -> String {
        let mut items: Items = vec![(HEADING.0.into(), HEADING.1.into())];
        for key in self.store.keys() {
            items.extend(self.store.get(&key).map(|text| (key, text)));
        }
        serde_json::to_string(&items).unwrap_or_default()
    }

    /// Adds to what is stored and replaces none of it. A bad file changes nothing.
    pub(crate) fn import(&mut self, text: &str) {
        let notice = match self.checked(text) {
            Ok(items) => format!("Imported {}.", count(self.add(items), "new puzzle")),
            Err(cause) => format!("Nothing was imported: {cause}."),
        };
        self.refresh();
        self.tell(&notice);
    }

    fn checked(&self, text: &str) -> Result<Items, &'static str> {
        let mut items: Items = serde_json::from_str(text).unwrap_or_default();
        match items
            .first()
            .map(|(key, version)| (key.as_str(), version.as_str()))
        {
            Some(HEADING) => items.remove(0),
            Some((key, _)) if key == HEADING.0 => return Err("the file is from a newer release"),
            _ => return Err("the file is not a whole backup from Cellmate"),
        };
        for (key, text) in &items {
            let Some(kind) = kind_of(key) else {
                continue;
            };
            Save::parse(text)
                .and_then(|save| Session::loaded(kind, save))
                .map_err(|cause| match cause {
                    Unreadable::Damaged => "a puzzle in the file is damaged",
                    Unreadable::Newer => "a puzzle in the file is from a newer release",
                })?;
        }
        Ok(items)
    }

    /// Tells how many puzzles were new.
    fn add(&mut self, items: Items) -> usize {
        let mut added = 0;
        for (mut key, text) in items {
            let is_puzzle = kind_of(&key).is_some();
            // A puzzle that has changed here since the export is kept beside the imported one.
            while is_puzzle && self.store.get(&key).is_some_and(|stored| stored != text) {
                key.push('+');
            }
            if self.store.get(&key).is_none() {
                self.store.set_text(&key, &text);
                added += usize::from(is_puzzle);
            }
        }
        added
    }
}
