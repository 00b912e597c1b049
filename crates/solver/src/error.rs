//! Why a call has no answer.

use crate::bomb::SerialError;
use crate::edgework::Missing;
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// Why there is no answer. Each is written as a sentence that a bot can pass on to the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No module has this name.
    #[error("“{}” is no module that Cellmate knows.", clipped(.0))]
    UnknownModule(String),
    /// The text is not a whole readout of the module.
    #[error(transparent)]
    Readout(Problem),
    /// Something in the edgework is not understood, or is a widget that can't be read.
    #[error(transparent)]
    Edgework(Problem),
    /// The answer rests on edgework that was not given.
    #[error("{}", Problem::from(.0.clone()))]
    Missing(Missing),
    /// The readout is understood, but the module could not show such a puzzle.
    #[error(transparent)]
    Unsolvable(Problem),
}

impl From<Missing> for Error {
    fn from(missing: Missing) -> Self {
        Self::Missing(missing)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<SerialError> for Error {
    fn from(error: SerialError) -> Self {
        let text = format!("This is not a serial number: {error}.");
        Self::Edgework(Problem::new(text))
    }
}
