//! The list of a bomb's modules that the Tweaks mod logs.

use std::collections::HashMap;

use serde::Deserialize;

use crate::play::puzzles::PUZZLES;
use crate::solver::bomb::Serial;

#[derive(Deserialize)]
struct BombInfo {
    serial: String,
    /// For each kind of module, the numbers in its tags.
    ids: HashMap<String, Vec<i64>>,
}

/// The bomb's serial number, and the tags of our modules on it.
pub(super) fn read(json: &str) -> Option<(Serial, Vec<String>)> {
    let info: BombInfo = serde_json::from_str(json).ok()?;
    let formats = PUZZLES.iter().filter_map(|kind| kind.log.as_ref());
    let mut tags = Vec::new();
    for &(name, id) in formats.flat_map(|format| format.tweaks_ids) {
        let numbers = info.ids.get(id).into_iter().flatten();
        tags.extend(numbers.map(|number| format!("{name} #{number}")));
    }
    Some((info.serial.parse().ok()?, tags))
}
