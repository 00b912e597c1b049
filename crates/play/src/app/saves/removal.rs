//! The record of what one press of Remove or Clear has put in the bin.

use serde::{Deserialize, Serialize};

use super::key::Record;
use crate::storage::Version;
use solver::text::prose::{count, list};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removal {
    version: Version,
    id: String,
    /// Milliseconds since 1970.
    pub at: u64,
    pub(super) keys: Vec<String>,
}

impl Removal {
    pub(crate) fn new(id: u64, at: u64, keys: Vec<String>) -> Self {
        Self {
            version: Version,
            id: format!("{id:016x}"),
            at,
            keys,
        }
    }

    pub fn key(&self) -> String {
        format!("removed:{}", self.id)
    }

    /// "Draco Plate", or "2 bombs and 5 puzzles".
    pub fn describe(&self) -> String {
        let records: Vec<_> = self.keys.iter().map(|key| Record::under(key)).collect();
        if let [Record::Puzzle(kind)] = records[..] {
            return kind.name().into();
        }
        let bombs = records
            .iter()
            .filter(|&&record| record == Record::Bomb)
            .count();
        let counts = [(bombs, "bomb"), (records.len() - bombs, "puzzle")];
        let present = counts.into_iter().filter(|&(number, _)| number > 0);
        list(present.map(|(number, noun)| count(number, noun)))
    }
}
