//! The browser's storage, and the records in it, which `docs/saves.md` describes.

pub(crate) mod earlier_times;
mod host;
pub(crate) mod mistakes;
pub(crate) mod records;
mod rollback;
mod save;
mod store;

pub use host::{Host, Refusal};
pub(crate) use rollback::Rollback;
pub(crate) use save::{
    PLAYERS_BOMB_KEY, PlayersBomb, SET_ASIDE, STEPS_WHEN_FULL, Save, SavedBomb, Summary,
    Unreadable, VERSION, Version, bomb_key, derived_id, json, parse, set_aside_key,
};
pub use store::Store;
