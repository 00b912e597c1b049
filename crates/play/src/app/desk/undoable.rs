//! What Undo can take back that is in no puzzle's history.

use super::tracked::Tracked;
use crate::practice::Cleared;
use crate::puzzle::kind::Kind;
use crate::puzzle::read_back::Progress;
use crate::storage::PlayersBomb;

/// New puzzle puts one session in another's place. Undo goes back, and Redo forward again.
#[derive(Default)]
pub(super) struct Replaced {
    pub(super) earlier: Vec<Tracked>,
    pub(super) later: Vec<Tracked>,
}

/// In each, `open` is the key of the puzzle to go back to.
pub(super) enum Undoable {
    Removal {
        removal: String,
        open: Option<String>,
    },
    /// The keys that were deleted, and their text.
    EmptiedBin(Vec<(String, String)>),
    ClearedTimes {
        kind: &'static Kind,
        batch: Cleared,
        /// What had been cleared already.
        before: Cleared,
    },
    NewBomb {
        before: PlayersBomb,
        open: Option<String>,
    },
    TakenBomb {
        before: PlayersBomb,
        was_linked: bool,
    },
    Strike {
        before: Progress,
    },
    Sent {
        before: Progress,
    },
    Solved {
        was_done: bool,
    },
}
