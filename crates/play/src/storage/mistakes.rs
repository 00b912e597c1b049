//! Where the player's mistakes are kept.

use super::store::Store;
use crate::practice::{Mistakes, When};
use crate::puzzle::training::Mistake;

pub(crate) const KEY: &str = "mistakes";

/// Mistakes that can't be read are shown as none.
pub(crate) fn of(store: &Store) -> Mistakes {
    store.read(KEY).unwrap_or_default()
}

/// Starts from what is stored, so that two tabs lose none of each other's.
pub(crate) fn change(store: &mut Store, change: impl FnOnce(&mut Mistakes, When)) {
    let before = of(store);
    let mut mistakes = before.clone();
    change(
        &mut mistakes,
        When {
            at: store.now(),
            day: store.today(),
        },
    );
    if mistakes != before {
        store.set_json(KEY, &mistakes);
    }
}

/// Most moves and answers make none, and then storage is not read.
pub(crate) fn add(store: &mut Store, made: Vec<Mistake>) {
    if made.is_empty() {
        return;
    }
    change(store, |mistakes, when| {
        for mistake in made {
            mistakes.add(mistake, when);
        }
    });
}
