//! Where each kind of puzzle keeps its records.

use super::store::Store;
use crate::practice::Records;
use crate::puzzle::kind::Kind;

/// Records that can't be read are shown as none.
pub(crate) fn of(store: &Store, kind: &Kind) -> Records {
    store.read(&key(kind)).unwrap_or_default()
}

/// Starts from what is stored, so that two tabs lose none of each other's wins.
pub(crate) fn change(store: &mut Store, kind: &Kind, change: impl FnOnce(&mut Records)) {
    let mut records = of(store, kind);
    change(&mut records);
    store.set_json(&key(kind), &records);
}

fn key(kind: &Kind) -> String {
    format!("records:{}", kind.slug())
}
