//! Taking back a deletion. Work that was waiting may have taken its room, and must give that up.

use super::store::Store;

#[derive(Default)]
pub(crate) struct Rollback(Vec<Change>);

/// One key that was deleted, or whose write was waiting.
struct Change {
    key: String,
    /// The text that the browser held beforehand.
    in_storage: Option<String>,
    /// The text that the tab held, which differs from that if the write was waiting.
    in_tab: Option<String>,
    /// The text that the tab held afterwards.
    outcome: Option<String>,
}

impl Rollback {
    /// Deletes the keys, and lets `use_room` store what was waiting.
    pub(crate) fn delete(
        store: &mut Store,
        keys: &[String],
        use_room: impl FnOnce(&mut Store),
    ) -> Self {
        let waiting = store.unsaved_keys().filter(|key| !keys.contains(key));
        let before = |key: &String| Change {
            key: key.clone(),
            in_storage: store.stored(key),
            in_tab: store.get(key),
            outcome: None,
        };
        let mut changes: Vec<_> = waiting.chain(keys).map(before).collect();
        keys.iter().for_each(|key| store.remove(key));
        use_room(store);
        for change in &mut changes {
            change.outcome = store.get(&change.key);
        }
        Self(changes)
    }

    /// Puts storage back as it was, so that what was deleted is sure of its room. What was waiting
    /// waits again, and a key that has been changed since is left alone.
    pub(crate) fn undo(self, store: &mut Store) {
        let Self(mut changes) = self;
        changes.retain(|change| {
            !store.is_waiting(&change.key) && store.get(&change.key) == change.outcome
        });
        for change in &changes {
            store.write(&change.key, change.in_storage.as_deref());
        }
        for Change { key, in_tab, .. } in changes {
            if store.stored(&key) != in_tab {
                store.wait(key, in_tab, false);
            }
        }
    }
}
