//! What the Tweaks mod logs: a bomb's modules, and each solve and strike.

use std::collections::HashMap;

use serde::Deserialize;

use crate::puzzle::kind::Kinds;

#[derive(Deserialize)]
pub(super) struct BombInfo {
    pub(super) serial: String,
    /// The numbers in the tags of each kind of module.
    pub(super) ids: HashMap<String, Vec<i64>>,
}

#[derive(Deserialize)]
pub(super) struct Event {
    #[serde(rename = "type")]
    pub(super) outcome: Outcome,
    /// The kind of module.
    #[serde(default, rename = "moduleID")]
    pub(super) id: String,
    /// The number in its tag.
    #[serde(rename = "loggingID")]
    pub(super) number: Option<i64>,
    /// Present in Time Mode, where a strike costs time and the bomb does not count it.
    #[serde(rename = "timeMode")]
    pub(super) time_mode: Option<serde::de::IgnoredAny>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Outcome {
    Pass,
    Strike,
    #[serde(other)]
    Other,
}

impl BombInfo {
    /// The tags of our modules on the bomb.
    pub(super) fn tags(&self, kinds: Kinds) -> Vec<String> {
        let formats = kinds.iter().filter_map(|kind| kind.log());
        let mut tags = Vec::new();
        for &(name, id) in formats.flat_map(|format| format.tweaks_ids) {
            let numbers = self.ids.get(id).into_iter().flatten();
            tags.extend(numbers.map(|number| format!("{name} #{number}")));
        }
        tags
    }
}
