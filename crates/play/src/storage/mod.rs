//! The browser's storage, and the records in it, which `docs/saves.md` describes.

pub(crate) mod earlier_times;
pub(crate) mod records;
mod save;
mod store;

pub(crate) use save::{
    PLAYERS_BOMB_KEY, PlayersBomb, Save, SavedBomb, Summary, Unreadable, VERSION, Version,
    bomb_key, derived_id, parse,
};
pub use store::{Host, Item, Refusal, Store};
