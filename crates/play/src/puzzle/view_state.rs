//! How a puzzle is being looked at, as opposed to the work on it.

use serde::{Deserialize, Serialize};

use super::help::Assistance;
use super::mode::Mode;
use super::read_back::Progress;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ViewState {
    pub(crate) mode: Mode,
    /// While the answer shows, the mode that hiding it goes back to.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) revealed_from: Option<Mode>,
    /// Whether the player has hidden the answer, which then no longer shows by itself.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) was_hidden: bool,
    /// Whether the player's own work is being read back.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) reads_own_work: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) assistance: Assistance,
    /// Which of several solutions is shown.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) choice: usize,
    /// Whether the hand work is the answer, for the rail to say without loading it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_worked_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) progress: Progress,
}

impl ViewState {
    pub(crate) fn in_mode(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
