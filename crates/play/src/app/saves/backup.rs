//! Everything that is stored, as one file.

use super::version_1::{self, Items};
use crate::storage::{Store, VERSION, json};

/// The key of a backup's first item, which tells it from other JSON. Its text is the version.
const HEADING: &str = "cellmate-backup";
/// Storage holds far less than this.
pub const MAX_BYTES: u64 = 50_000_000;

/// All the saves as one file. Work that full storage refused is included, as a way out.
pub fn export(store: &Store) -> String {
    let mut items = vec![(HEADING.to_owned(), VERSION.to_string())];
    for key in store.keys() {
        if let Some(text) = store.get(&key) {
            items.push((key, text));
        }
    }
    json(&items)
}

/// Each key of a file, with its text. The error is the cause, in words.
pub(crate) fn read(text: &str) -> Result<Vec<(String, String)>, &'static str> {
    let text = text.trim_start_matches('\u{feff}');
    let items: Vec<(String, String)> = serde_json::from_str(text).unwrap_or_default();
    let mut items: Items = items.into_iter().collect();
    match items.swap_remove(HEADING).map(|version| version.parse()) {
        Some(Ok(1..=VERSION)) => version_1::migrate(&mut items),
        Some(_) => return Err("the file is from a newer version of Cellmate"),
        None => return Err("the file isn't a complete Cellmate backup"),
    }
    Ok(items.into_iter().collect())
}
