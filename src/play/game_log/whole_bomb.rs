//! The link to a whole bomb of the log.

use super::module::Module;
use crate::play::bomb::{LinkedModule, link_to_bomb};
use crate::solver::edgework::{Counts, Edgework};
use crate::text::link::Link;

/// It has each puzzle that the log has in full. None if there is nothing to open.
pub(super) fn link(bomb: &Edgework, modules: &[&Module]) -> Option<Link> {
    let counts_of = |module: &Module| module.edgework_on(bomb).counts();
    let edgework = with_latest_counts(bomb, modules);
    let mut linked = Vec::new();
    for &module in modules {
        let Ok(record) = &module.record else { continue };
        let own = edgework.with_counts(counts_of(module));
        // A solved module keeps the counts that it was solved at.
        let solved_at = (record.is_solved() && own != edgework).then(|| counts_of(module));
        let opened_with = edgework.with_counts(solved_at.unwrap_or_default());
        let logged = module.disputed_answer(&opened_with);
        linked.push((module.kind, record.readout(), solved_at, logged));
    }
    let edgework = edgework.to_string();
    let is_blank = edgework.is_empty() && linked.is_empty();
    let modules = linked
        .iter()
        .map(|(kind, readout, solved_at, logged)| LinkedModule {
            kind,
            readout,
            solved_at: *solved_at,
            logged: logged.as_deref(),
        });
    (!is_blank).then(|| link_to_bomb(edgework, modules))
}

/// Those of an unsolved module come first, since only it has no other way to keep them.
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
