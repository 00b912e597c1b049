//! A module of the log, and how it compares with a bomb.

use std::ops::Range;

use super::damage::Damage;
use crate::puzzle::kind::Kind;
use crate::puzzle::log_format::{Record, Verdict};
use solver::bomb::Serial;
use solver::edgework::{Counts, Edgework};

pub(super) struct Module {
    pub(super) kind: &'static Kind,
    /// The module's tag, after its own name if the tag is another module's.
    pub(super) name: String,
    pub(super) record: Result<Box<dyn Record>, Damage>,
    /// The bombs that the log allows it to be on, by their places in the round.
    pub(super) candidates: Range<usize>,
    /// The counts that Tweaks logged for each of these bombs, as the module would have found them.
    counts: Vec<(Serial, Counts)>,
}

impl Module {
    pub(super) fn read(
        kind: &'static Kind,
        tag: &str,
        lines: &[&str],
        candidates: Range<usize>,
        counts: Vec<(Serial, Counts)>,
    ) -> Self {
        let record = kind.log().and_then(|format| (format.read)(lines));
        let is_inside = !tag
            .to_ascii_lowercase()
            .starts_with(&kind.name().to_ascii_lowercase());
        Self {
            kind,
            name: if is_inside {
                format!("{} in {tag}", kind.name())
            } else {
                tag.to_owned()
            },
            record: record.ok_or_else(|| Damage::diagnose(lines)),
            candidates,
            counts,
        }
    }

    /// Whether Cellmate reaches the logged answer on a bomb.
    pub(super) fn fits(&self, bomb: &Edgework) -> bool {
        self.agrees(&self.edgework_on(bomb))
    }

    /// The bomb's edgework, with the seed and the counts that the module found.
    pub(super) fn edgework_on(&self, bomb: &Edgework) -> Edgework {
        let counts = self.record.as_ref().map(|record| record.counts());
        let on_bomb = self
            .counts
            .iter()
            .find(|(serial, _)| Some(*serial) == bomb.serial);
        let bomb = &bomb.with_counts(on_bomb.map(|&(_, counts)| counts).unwrap_or_default());
        let mut edgework = bomb.with_counts(counts.unwrap_or_default());
        edgework.rule_seed = self.rule_seed().or(bomb.rule_seed);
        // A module that logs no seed is taken to have seed 1, but its line may just be missing.
        let is_in_doubt = self.rule_seed() == Some(1) && bomb.unusual_seed().is_some();
        if is_in_doubt && !self.agrees(&edgework) && self.agrees(bomb) {
            return bomb.clone();
        }
        edgework
    }

    /// The logged answer, if Cellmate gives another with this edgework.
    pub(super) fn disputed_answer(&self, edgework: &Edgework) -> Option<String> {
        let record = self.record.as_ref().ok()?;
        let differs = record.verdict(edgework) == Verdict::Differs
            && self
                .kind
                .glance(&record.readout(), edgework)
                .missing()
                .is_empty();
        Some(record.answer().filter(|_| differs)?.text)
    }

    pub(super) fn rule_seed(&self) -> Option<i32> {
        self.record.as_ref().ok()?.rule_seed()
    }

    fn agrees(&self, edgework: &Edgework) -> bool {
        let record = self.record.as_ref();
        record.is_ok_and(|record| record.verdict(edgework) == Verdict::Agrees)
    }
}
