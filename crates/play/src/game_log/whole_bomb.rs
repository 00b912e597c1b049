//! The link to a whole bomb of the log.

use super::module::Module;
use crate::bomb::{LinkedModule, link_to_bomb};
use solver::edgework::{Counts, Edgework};
use solver::text::link::Link;

/// A link to the bomb with each puzzle that the log has in full, if there is anything to open.
pub(super) fn link(bomb: &Edgework, modules: &[&Module]) -> Option<Link> {
    let counts_of = |module: &Module| module.edgework_on(bomb).counts();
    let edgework = with_latest_counts(bomb, modules);
    let mut linked = Vec::new();
    for &module in modules {
        let Ok(record) = &module.record else { continue };
        let own = edgework.with_counts(counts_of(module));
        linked.push(LinkedModule {
            kind: module.kind,
            readout: record.readout(),
            // A solved module keeps the counts that it was solved at.
            solved_at: (record.is_solved() && own != edgework).then(|| counts_of(module)),
            logged: module.disputed_answer(&own),
            name: None,
            number: None,
        });
    }
    let edgework = edgework.to_string();
    let is_blank = edgework.is_empty() && linked.is_empty();
    (!is_blank).then(|| link_to_bomb(edgework, linked))
}

/// An unsolved module's counts outrank a solved one's, since only a solved module can keep its own.
fn with_latest_counts(bomb: &Edgework, modules: &[&Module]) -> Edgework {
    let ranked = |module: &&Module| {
        let is_unsolved = module
            .record
            .as_ref()
            .is_ok_and(|record| !record.is_solved());
        (is_unsolved, module.edgework_on(bomb).counts())
    };
    let mut all: Vec<(bool, Counts)> = modules.iter().map(ranked).collect();
    all.sort_by_key(|&(is_unsolved, counts)| (is_unsolved, counts.solved, counts.strikes));
    let latest_last = all.into_iter().map(|(_, counts)| counts);
    latest_last.fold(bomb.clone(), |edgework, counts| {
        edgework.with_counts(counts)
    })
}
