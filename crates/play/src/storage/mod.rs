//! What is stored, which `docs/saves.md` describes.

pub mod backup;
mod bin;
pub(crate) mod earlier_times;
mod entry;
mod library;
pub(crate) mod records;
mod removal;
mod save;
mod store;
mod version_1;

pub use entry::Entry;
pub(crate) use library::Library;
pub use removal::Removal;
pub(crate) use save::{
    ATTEMPTS, CANDIDATE, PLAYERS_BOMB_KEY, PlayersBomb, Record, STAR, Save, SavedBomb, Summary,
    Unreadable, bomb_key, derived_id, parse,
};
pub use store::{Host, Item, Refusal, Store};
