//! What the browser's history and address bar hold of a visit.

use serde::{Deserialize, Serialize};

use crate::app::session::{AttemptState, ViewState};
use crate::bomb::{Bomb, BombId};
use crate::practice::Answers;

/// What a history entry remembers beyond its link, so that it leads to the same work on the same
/// bomb. For a link that nothing is stored of, this is all that there is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The open puzzle's key, which may be stored by the time of the return.
    pub(super) save: Option<String>,
    /// The bomb that is shown, on a page that has one of its own.
    pub(super) bomb: Option<Bomb>,
    /// Those of the link's modules, or else that of the open puzzle alone.
    pub(super) places: Vec<ViewState>,
    /// Which of those is open.
    pub(super) open: usize,
    pub(super) players: Option<BombId>,
    pub(super) seed: Option<VisitSeed>,
    pub(super) sitting: Option<AttemptState>,
    pub(super) unsaved_dailies: Vec<(String, AttemptState)>,
    /// What the open puzzle searches with, if its link has no seed.
    pub(super) search_seed: Option<u64>,
    /// On a drill's page.
    pub(super) answers: Option<Answers>,
}

/// What the address bar shows. The link that was opened stays there until something happens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Address {
    Link,
    /// The link to a whole bomb, which also stays through switches of module and of mode.
    BombLink,
    /// The open puzzle or bomb, as it now is.
    Work,
}

/// The rule seed of a bare `#123`. It lasts while the bomb that it came to is the player's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct VisitSeed {
    pub(super) seed: i32,
    pub(super) bomb: BombId,
    /// Once it is stored, the seed is read from the bomb's record, so that any tab can clear it.
    pub(super) is_stored: bool,
}
