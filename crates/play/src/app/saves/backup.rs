//! Everything that is stored, as one file.

use std::collections::{HashMap, HashSet};

use super::Saves;
use super::key::Record;
use super::removal::Removal;
use super::version_1::{self, Items};
use crate::bomb::BombId;
use crate::practice::Records;
use crate::storage::{
    Item, PLAYERS_BOMB_KEY, PlayersBomb, Save, SavedBomb, Store, Unreadable, VERSION, bomb_key,
    derived_id, earlier_times, parse, records,
};
use crate::studio;

/// The key of a backup's first item, which tells it from other JSON. Its text is the version.
const HEADING: &str = "cellmate-backup";
/// Storage holds far less than this.
pub const MAX_BYTES: u64 = 50_000_000;

/// A backup file that has been read, and found sound in every part.
#[derive(Default)]
pub(crate) struct Backup {
    /// The latest first, so that those are the ones that fit.
    puzzles: Vec<(String, Save)>,
    bombs: HashMap<BombId, SavedBomb>,
    removals: Vec<Removal>,
    players: Option<PlayersBomb>,
    /// Settings and records.
    others: Vec<(String, String)>,
    /// What the studio keeps apart from its puzzles.
    studios: Vec<(String, String)>,
}

pub(crate) struct Imported {
    /// How many of the file's puzzles storage did not have, and how many of those it took.
    pub(crate) new: usize,
    pub(crate) fitted: usize,
    /// The starred grids that it had no room for.
    pub(crate) lost_stars: usize,
    /// The bomb that was the player's when the file was made.
    pub(crate) players: Option<PlayersBomb>,
}

/// All the saves as one file. Work that full storage refused is included, as a way out.
pub fn export(store: &Store) -> String {
    let mut items = vec![(HEADING.to_owned(), VERSION.to_string())];
    for key in store.keys() {
        if let Some(text) = store.get(&key) {
            items.push((key, text));
        }
    }
    serde_json::to_string(&items).expect("a list of strings is plain data")
}

impl Backup {
    /// The error is the cause, in words.
    pub(crate) fn read(text: &str) -> Result<Self, &'static str> {
        let text = text.trim_start_matches('\u{feff}');
        let items: Vec<(String, String)> = serde_json::from_str(text).unwrap_or_default();
        let mut items: Items = items.into_iter().collect();
        match items.swap_remove(HEADING).map(|version| version.parse()) {
            Some(Ok(1..=VERSION)) => version_1::migrate(&mut items),
            Some(_) => return Err("the file is from a newer release"),
            None => return Err("the file is not a whole backup from Cellmate"),
        }
        let mut backup = Self::default();
        for (key, text) in items {
            backup.take(key, text).map_err(|cause| match cause {
                Unreadable::Damaged | Unreadable::Older => "a save in the file is damaged",
                Unreadable::Newer => "a save in the file is from a newer release",
            })?;
        }
        let newest_first = |(_, save): &(_, Save)| std::cmp::Reverse(save.summary.updated);
        backup.puzzles.sort_by_key(newest_first);
        Ok(backup)
    }

    fn take(&mut self, key: String, text: String) -> Result<(), Unreadable> {
        match Record::under(&key) {
            Record::Puzzle(kind) => {
                let save: Save = parse(&text)?;
                (kind.blank)().load(&save.game).ok_or(Unreadable::Damaged)?;
                self.puzzles.push((key, save));
            }
            Record::Bomb => {
                let saved: SavedBomb = parse(&text)?;
                self.bombs.insert(saved.bomb.id, saved);
            }
            Record::Removal => self.removals.push(parse(&text)?),
            Record::Other if key == PLAYERS_BOMB_KEY => self.players = Some(parse(&text)?),
            Record::Other if key.starts_with(records::PREFIX) => {
                parse::<Records>(&text)?;
                self.others.push((key, text));
            }
            Record::Other if studio::stored::has_key(&key) => self.studios.push((key, text)),
            Record::Other => self.others.push((key, text)),
        }
        Ok(())
    }

    /// Adds to what is stored, and replaces none of it.
    pub(crate) fn add_to(mut self, saves: &mut Saves) -> Imported {
        self.add_others(&mut saves.store);
        self.rename_clashing_bombs(&saves.store);
        self.rename_clashing_puzzles(saves);
        let store = &mut saves.store;
        let with_modules: HashSet<_> = self
            .puzzles
            .iter()
            .filter_map(|(_, save)| save.summary.bomb())
            .collect();

        let mut add = |key: &str, item| store.get(key).is_some() || store.set_if_room(key, item);
        for removal in &self.removals {
            if !removal.keys.is_empty() {
                add(&removal.key(), Item::json(removal));
            }
        }
        for (&id, saved) in &self.bombs {
            if !with_modules.contains(&saved.bomb.id) {
                add(&bomb_key(id), Item::json(saved));
            }
        }
        let mut fitted = 0;
        for (key, save) in &self.puzzles {
            let bomb = save.summary.bomb().and_then(|id| self.bombs.get(&id));
            let has_bomb =
                bomb.is_none_or(|saved| add(&bomb_key(saved.bomb.id), Item::json(saved)));
            if !has_bomb || !add(key, Item::json(save)) {
                break;
            }
            fitted += 1;
        }
        let lost_stars = studio::stored::import(store, self.studios);
        saves.refresh();
        saves.release_bombs_in_use();
        let is_stored = |players: &PlayersBomb| saves.store.get(&bomb_key(players.id)).is_some();
        Imported {
            new: self.puzzles.len(),
            fitted,
            lost_stars,
            players: self.players.filter(is_stored),
        }
    }

    fn add_others(&self, store: &mut Store) {
        for (key, text) in &self.others {
            let item = match store.get(key) {
                None => Some(Item::Text(text.clone())),
                Some(stored) if key.starts_with(earlier_times::PREFIX) => {
                    Some(Item::Text(earlier_times::merged(&stored, text)))
                }
                Some(stored) if key.starts_with(records::PREFIX) => {
                    records::merged(&stored, text).map(|records| Item::json(&records))
                }
                Some(_) => None,
            };
            if let Some(item) = item {
                store.set_if_room(key, item);
            }
        }
    }

    /// A bomb whose edgework has changed here since the export comes in as another bomb.
    fn rename_clashing_bombs(&mut self, store: &Store) {
        let mut new_ids = HashMap::new();
        for (old_id, mut saved) in std::mem::take(&mut self.bombs) {
            let bomb = &mut saved.bomb;
            while let Some(text) = store.get(&bomb_key(bomb.id))
                && !parse(&text).is_ok_and(|here: SavedBomb| here.bomb.has_edgework_of(bomb))
            {
                bomb.id = BombId(derived_id(&bomb.id));
            }
            new_ids.insert(old_id, bomb.id);
            self.bombs.insert(bomb.id, saved);
        }
        let modules = self
            .puzzles
            .iter_mut()
            .filter_map(|(_, save)| save.summary.module.as_mut());
        let players = self.players.as_mut().map(|players| &mut players.id);
        for id in modules.map(|module| &mut module.bomb).chain(players) {
            if let Some(&new_id) = new_ids.get(id) {
                *id = new_id;
            }
        }
    }

    /// Leaves out the puzzles that are stored already. One that has changed here gets a new key.
    fn rename_clashing_puzzles(&mut self, saves: &mut Saves) {
        let removed: HashSet<_> = self
            .removals
            .iter()
            .flat_map(|removal| removal.keys.clone())
            .collect();
        let mut new_keys = HashMap::new();
        self.puzzles.retain_mut(|(key, save)| {
            let old_key = key.clone();
            while let Some(text) = saves.store.get(key) {
                if parse(&text).is_ok_and(|here: Save| here.game.get() == save.game.get()) {
                    if !removed.contains(&old_key) {
                        saves.release(key);
                    }
                    return false;
                }
                key.push('+');
            }
            new_keys.insert(old_key, key.clone());
            true
        });
        // The file's bin must not remove what is stored here, so it keeps only the keys that are
        // new.
        for removal in &mut self.removals {
            let new_key = |key: &String| match Record::under(key) {
                Record::Bomb => saves.store.get(key).is_none().then(|| key.clone()),
                _ => new_keys.get(key).cloned(),
            };
            removal.keys = removal.keys.iter().filter_map(new_key).collect();
        }
    }
}
