//! What an interface makes of an input.

use crate::puzzle::help::Spot;

pub(crate) struct Reply<Edit> {
    pub(super) action: Option<Action<Edit>>,
    /// Where the cursor goes, if it moves.
    pub(super) cursor: Option<Spot>,
}

pub(crate) enum Action<Edit> {
    Edit(Vec<Edit>),
    /// Replaces the readout.
    Rewrite(String),
    /// Opens Solve with these edits made, as the state that Reset goes back to.
    StartSolving(Vec<Edit>),
    Request(Request),
}

/// What an input asks for that is more than a move.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Reset,
    Submit,
    Strike,
    /// An aid has been switched on, which in practice is help.
    CountHelp,
}

impl<Edit> Reply<Edit> {
    pub(crate) fn action(action: Action<Edit>) -> Self {
        Self {
            action: Some(action),
            cursor: None,
        }
    }

    pub(crate) fn request(request: Request) -> Self {
        Self::action(Action::Request(request))
    }

    pub(crate) fn edits(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self::action(Action::Edit(edits.into_iter().collect()))
    }

    /// The input was taken, and changed nothing but the interface.
    pub(crate) fn taken() -> Self {
        Self {
            action: None,
            cursor: None,
        }
    }

    pub(crate) fn cursor(self, cursor: Option<Spot>) -> Self {
        Self { cursor, ..self }
    }
}
