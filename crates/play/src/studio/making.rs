//! How many rows of a grid a maker has made.
//!
//! Each row that is made has a key in storage, which is a hash of it and the rows above. So the place
//! outlasts any change to the look or to the rows that are still to come, and a change to a row that
//! is made leads back to that row.

use super::scene::Scene;
use super::stored::MADE;
use crate::storage::{Store, derived_id};

#[derive(Clone, Debug, PartialEq)]
pub struct Making {
    /// Each row's key, from the top.
    keys: Vec<String>,
}

impl Making {
    pub fn of(scene: &Scene) -> Self {
        let mut id = 0;
        let keys = scene.rows().map(|row| {
            let colors = Vec::from_iter(row.iter().map(|color| color.map(|color| color.index())));
            id = derived_id(&(id, colors));
            format!("{MADE}{id:016x}")
        });
        Self {
            keys: keys.collect(),
        }
    }

    pub fn rows_made(&self, store: &Store) -> usize {
        let made = self.keys.iter().take_while(|key| store.get(key).is_some());
        made.count()
    }

    pub fn set_rows_made(&self, rows: usize, store: &mut Store) {
        for (row, key) in self.keys.iter().enumerate() {
            match (row < rows, store.get(key)) {
                (true, None) => store.set_text(key, &(row + 1).to_string()),
                (false, Some(_)) => store.remove(key),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Making;
    use crate::app::actions;
    use crate::app::saves::backup;
    use crate::studio::testing::{scene, tab};

    fn making(query: &str) -> Making {
        Making::of(&scene(&tab(query)))
    }

    const GRID: &str = "rules=3x3 R Y&fill=RYR YYR RRY";

    #[test]
    fn the_place_stays_with_the_rows_that_are_made() {
        let store = &mut tab("").saves.store;
        for rows in [3, 0, 1, 2] {
            making(GRID).set_rows_made(rows, store);
            assert_eq!(making(GRID).rows_made(store), rows);
        }
        assert_eq!(store.keys().len(), 2);
        let changed = making("rules=4x3 K Y&fill=KYK YYK YKK YYY&names=Navy&width=9cm");
        assert_eq!(changed.rows_made(store), 2);

        let other = making("rules=3x3 R Y&fill=YYR RYR RRY");
        assert_eq!(other.rows_made(store), 0);
        other.set_rows_made(1, store);
        let alike = making("rules=3x3 R Y&fill=RYR RYY RRY");
        assert_eq!(alike.rows_made(store), 1);
        alike.set_rows_made(3, store);
        assert_eq!(making(GRID).rows_made(store), 2);
    }

    #[test]
    fn an_import_brings_the_further_place() {
        let [mut here, mut there] = [tab(""), tab("")];
        making(GRID).set_rows_made(1, &mut here.saves.store);
        making(GRID).set_rows_made(2, &mut there.saves.store);
        actions::saves::import(&mut here, &backup::export(&there.saves.store));
        assert_eq!(making(GRID).rows_made(&here.saves.store), 2);
        let notice = &here.notices.notice().unwrap().text;
        assert_eq!(notice, "Imported your place in Make it.");
    }
}
