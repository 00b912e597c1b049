//! Where each kind of puzzle keeps its records.

use super::save::{Unreadable, parse};
use super::store::Store;
use crate::practice::Records;
use crate::puzzle::kind::Kind;

pub(crate) const PREFIX: &str = "records:";

pub(crate) fn of(store: &Store, kind: &Kind) -> Result<Records, Unreadable> {
    match store.get(&key(kind)) {
        Some(text) => parse(&text),
        None => Ok(Records::default()),
    }
}

/// Starts from what is stored, so that two tabs lose none of each other's wins.
pub(crate) fn change(
    store: &mut Store,
    kind: &Kind,
    change: impl FnOnce(&mut Records),
) -> Result<(), Unreadable> {
    let mut records = of(store, kind)?;
    change(&mut records);
    store.set_json(&key(kind), &records);
    Ok(())
}

/// The stored records with the imported ones added. None if either can't be read.
pub(crate) fn merged(stored: &str, imported: &str) -> Option<Records> {
    let mut records: Records = parse(stored).ok()?;
    records.merge(parse(imported).ok()?);
    Some(records)
}

fn key(kind: &Kind) -> String {
    format!("{PREFIX}{}", kind.slug())
}
