//! What the desk has to tell the player, and to offer them.

use std::sync::Arc;

use crate::storage::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether it tells of something that Undo takes back.
    pub can_undo: bool,
    /// Tells it from an earlier notice with the same words.
    pub(crate) at: u64,
}

/// A choice about the open puzzle, which stays until it is taken or no longer applies.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// Saved work on the puzzle that a link has just opened afresh.
    Resume(Arc<Entry>),
    /// The open module was typed over the one with this key, and may be meant to correct it.
    Correct(String),
    /// The open puzzle has been removed, in another tab or before Back.
    BringBack,
}
