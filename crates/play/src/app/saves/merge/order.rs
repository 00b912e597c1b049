//! The order in which records are merged, which decides what fits when storage fills up.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::app::saves::key::KeyKind;
use crate::app::saves::removal::Removal;
use crate::bomb::BombId;
use crate::storage::{Save, bomb_key, parse};

/// Each list has keys, with their text.
#[derive(Default)]
pub(super) struct Order {
    /// Records, settings and stars, and then the latest puzzles, each after its bomb.
    pub(super) work: Vec<(String, String)>,
    /// The bin's rows and the note of the player's bomb, which name only what has fitted.
    pub(super) references: Vec<(String, String)>,
    pub(super) candidates: Vec<(String, String)>,
    /// The keys that are in these records' own bin.
    pub(super) removed: HashSet<String>,
    /// The bomb of each module, by the module's key.
    pub(super) bomb_of: HashMap<String, BombId>,
}

impl Order {
    pub(super) fn of(records: Vec<(String, String)>) -> Self {
        let mut order = Self::default();
        for (key, text) in records {
            match KeyKind::under(&key) {
                KeyKind::Removal => {
                    let keys = parse::<Removal>(&text).map(|removal| removal.keys);
                    order.removed.extend(keys.unwrap_or_default());
                    order.references.push((key, text));
                }
                KeyKind::PlayersBomb => order.references.push((key, text)),
                KeyKind::Candidate => order.candidates.push((key, text)),
                _ => order.work.push((key, text)),
            }
        }
        order.sort_work();
        order
    }

    /// It also fills in `bomb_of`, and takes out of `removed` each bomb with a module outside the bin.
    fn sort_work(&mut self) {
        let mut worth = HashMap::new();
        for (key, text) in &self.work {
            let Ok(Save { summary, .. }) = parse(text) else {
                continue;
            };
            let is_listed = !self.removed.contains(key);
            let own = (is_listed, summary.updated);
            worth.insert(key.clone(), own);
            if let Some(id) = summary.bomb() {
                self.bomb_of.insert(key.clone(), id);
                let bomb = bomb_key(id);
                if is_listed {
                    self.removed.remove(&bomb);
                }
                // A bomb is worth as much as its latest module.
                let most = worth.entry(bomb).or_insert(own);
                *most = own.max(*most);
            }
        }
        self.work.sort_by_cached_key(|(key, _)| {
            let record = KeyKind::under(key);
            let group = match record {
                KeyKind::Bomb | KeyKind::Puzzle(_) => 1,
                KeyKind::Attempts => 2,
                _ => 0,
            };
            (
                group,
                Reverse(worth.get(key).copied()),
                record != KeyKind::Bomb,
            )
        });
    }
}
