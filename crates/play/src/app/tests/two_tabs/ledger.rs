//! All that the player has made, and in which browser it must therefore be.
//!
//! A thing is kept if it is there, or if something is that the player made of it afterwards.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::tab::Tab;
use crate::app::saves::KeyKind;
use crate::app::tests::*;
use crate::storage::{Save, SavedBomb, Store, parse};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Thing {
    what: &'static str,
    content: String,
}

/// The things under each key.
pub(super) type View = HashMap<String, Vec<Thing>>;
pub(super) type Things = HashSet<Thing>;

#[derive(Default)]
pub(super) struct Ledger {
    /// For each browser, what a reload must find.
    owed: [Things; 2],
    /// For each tab, what it has made while it warned that a reload loses work.
    at_risk: [Things; 3],
    /// The same, with what has been stored since.
    warned_of: [Things; 3],
    /// What the player has made of a thing. None is nothing at all.
    successors: HashMap<Thing, Vec<Option<Thing>>>,
    /// The last name of each module, and the last ports of each bomb.
    latest: HashMap<(String, &'static str), Thing>,
    /// The things in each record's text, since reading a puzzle is slow.
    read: HashMap<(String, String), Vec<Thing>>,
}

impl Ledger {
    pub(super) fn view(&mut self, store: &Store) -> View {
        let mut things = |key: String| {
            let text = store.get(&key).unwrap();
            let entry = self.read.entry((key.clone(), text));
            (
                key,
                entry
                    .or_insert_with_key(|(key, text)| things_in(key, text).unwrap_or_default())
                    .clone(),
            )
        };
        store.keys().into_iter().map(&mut things).collect()
    }

    /// Notes what a step has changed. It may have replaced only what was under the keys in hand.
    pub(super) fn note(&mut self, number: usize, before: &View, after: &View, in_hand: &[String]) {
        for key in in_hand {
            for old in before
                .get(key)
                .into_iter()
                .flatten()
                .filter(|old| old.what != "checkpoint")
            {
                let new = after
                    .get(key)
                    .into_iter()
                    .flatten()
                    .find(|new| new.what == old.what);
                self.successors
                    .entry(old.clone())
                    .or_default()
                    .push(new.cloned());
            }
        }
        let known = all_of(before);
        for (key, things) in after {
            for thing in things.iter().filter(|thing| !known.contains(thing)) {
                // Of two names or port counts that were given apart, the later stands.
                if ["name", "ports", "solved"].contains(&thing.what)
                    && let Some(old) = self
                        .latest
                        .insert((original(key), thing.what), thing.clone())
                {
                    self.successors
                        .entry(old)
                        .or_default()
                        .push(Some(thing.clone()));
                }
                self.at_risk[number].insert(thing.clone());
            }
        }
    }

    /// Notes a move on a link's puzzle, whose first board was never stored.
    pub(super) fn note_first_move(&mut self, before: Thing, after: Thing) {
        self.successors.entry(before).or_default().push(Some(after));
    }

    /// A file's things, which the tab must now have.
    pub(super) fn receive(&mut self, number: usize, things: Things) {
        self.at_risk[number].extend(things);
    }

    /// A tab must have all that it has made, and once it does not warn, so must storage.
    pub(super) fn check_tab(&mut self, number: usize, tab: &Tab) {
        if self.at_risk[number].is_empty() {
            return;
        }
        if !tab.warns() {
            self.owed[tab.browser].extend(self.at_risk[number].drain());
            return;
        }
        self.warned_of[number].extend(self.at_risk[number].clone());
        // What it did store, another tab may have built on.
        let stored = all_of(&self.view(&Store::new(Box::new(tab.memory.clone()))));
        let present = all_of(&self.view(&tab.app.saves.store));
        self.check(&self.at_risk[number], &(&present | &stored));
    }

    /// Undoing Empty the bin takes back the room that it gave, and the page then warns again.
    pub(super) fn note_undo(&mut self, number: usize, tab: &Tab) {
        if tab.warns() {
            let again = &self.owed[tab.browser] & &self.warned_of[number];
            self.owed[tab.browser].retain(|thing| !again.contains(thing));
            self.at_risk[number].extend(again);
        }
    }

    /// The tab is closed or reloaded, in spite of any warning.
    pub(super) fn close(&mut self, number: usize) {
        self.at_risk[number].clear();
        self.warned_of[number].clear();
    }

    pub(super) fn check_storage(&mut self, browser: usize, memory: &Memory) {
        let stored = all_of(&self.view(&Store::new(Box::new(memory.clone()))));
        self.check(&self.owed[browser], &stored);
    }

    /// Forgets all but what is kept by the rest of a browser's records, as some go for good.
    pub(super) fn write_off(&mut self, tabs: &[Tab], browser: usize, keys: &[String]) {
        let mut rest = |store: &Store| {
            let mut view = self.view(store);
            view.retain(|key, _| !keys.contains(key));
            all_of(&view)
        };
        let in_browser = || {
            tabs.iter()
                .enumerate()
                .filter(|(_, tab)| tab.browser == browser)
        };
        let in_tabs: Vec<_> = in_browser()
            .map(|(number, tab)| (number, rest(&tab.app.saves.store)))
            .collect();
        let (_, tab) = in_browser().next().unwrap();
        let stored = rest(&Store::new(Box::new(tab.memory.clone())));
        self.owed[browser] = self.kept(&self.owed[browser], &stored);
        for (number, present) in in_tabs {
            self.at_risk[number] = self.kept(&self.at_risk[number], &present);
        }
    }

    fn check(&self, owed: &Things, present: &Things) {
        let lost = owed - &self.kept(owed, present);
        assert!(lost.is_empty(), "lost {lost:?}");
    }

    fn kept(&self, things: &Things, present: &Things) -> Things {
        let is_kept = |thing: &&Thing| {
            let (mut seen, mut next) = (HashSet::new(), vec![Some(*thing)]);
            while let Some(thing) = next.pop() {
                let Some(thing) = thing.filter(|thing| !present.contains(thing)) else {
                    return true;
                };
                if seen.insert(thing) {
                    next.extend(
                        self.successors
                            .get(thing)
                            .into_iter()
                            .flatten()
                            .map(Option::as_ref),
                    );
                }
            }
            false
        };
        things.iter().filter(is_kept).cloned().collect()
    }
}

pub(super) fn all_of(view: &View) -> Things {
    view.values().flatten().cloned().collect()
}

/// What the open puzzle's record must hold.
pub(super) fn board(workspace: &Workspace) -> Thing {
    let (_, work) = state::<Draco>(workspace);
    thing("board", format!("{} {work:?}", workspace.game().text()))
}

fn thing(what: &'static str, content: impl ToString) -> Thing {
    let content = content.to_string();
    Thing { what, content }
}

fn original(key: &str) -> String {
    key.trim_end_matches('+').to_owned()
}

/// None if the record can't be read.
fn things_in(key: &str, text: &str) -> Option<Vec<Thing>> {
    let json = || text.parse::<Value>().ok();
    let each = |what, list: &Value| {
        Some(
            list.as_array()?
                .iter()
                .map(|item| thing(what, item))
                .collect::<Vec<_>>(),
        )
    };
    match KeyKind::under(key) {
        KeyKind::Puzzle(kind) => {
            let Save {
                summary,
                game: saved,
                ..
            } = parse(text).ok()?;
            let mut game = (kind.blank)();
            game.load(&saved)?;
            let mut things = each("checkpoint", &json()?["game"]["checkpoints"])?;
            if !game.text().is_empty() {
                let work = game.of::<Draco>().position().work.clone();
                things.push(thing("board", format!("{} {work:?}", game.text())));
            }
            if let Some(module) = summary.module {
                things.extend(module.name.map(|name| thing("name", name)));
                things.extend(module.is_done.then(|| thing("solved", original(key))));
            }
            Some(things)
        }
        KeyKind::Bomb => {
            let ports = parse::<SavedBomb>(text)
                .ok()?
                .bomb
                .edgework()
                .port_count()?;
            Some(vec![thing("ports", ports)])
        }
        KeyKind::Records(_) => each("drill", &json()?["drills"]),
        KeyKind::Attempts => each("attempt", &json()?["best"]),
        KeyKind::Star => json().map(|_| vec![thing("star", key)]),
        _ => None,
    }
}
