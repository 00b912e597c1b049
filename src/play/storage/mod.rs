//! What is stored, which `docs/saves.md` describes.

pub(crate) mod backup;
mod bin;
pub(crate) mod earlier_times;
mod library;
pub(crate) mod records;
mod save;
mod store;
mod version_1;

pub(crate) use bin::Removal;
pub(crate) use library::{Entry, Library};
pub(super) use save::{ATTEMPTS, CANDIDATE, Record, STAR, bomb_key, derived_id, parse};
pub(crate) use save::{PLAYERS_BOMB_KEY, PlayersBomb, Save, SavedBomb, Summary, Unreadable};
pub(crate) use store::{Host, Item, Refusal, Store};
