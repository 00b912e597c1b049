//! What is remembered while a readout is typed over a module's, which may start another module.

use serde_json::value::RawValue;

/// How the readout field's text came to change.
#[derive(Clone, Copy, Default)]
pub struct Typing {
    pub is_pasted: bool,
    /// Whether all of the old text was selected.
    pub replaces_all: bool,
}

/// The puzzle as it was, before typing that may turn out to replace it.
pub(super) struct Overtyping {
    pub(super) readout: String,
    pub(super) game: Box<RawValue>,
    /// The game's revision after the last key. Any other move ends the typing.
    pub(super) revision: u32,
}

/// What was typed over a module, for the next one.
pub(crate) struct Successor {
    pub(super) text: String,
    pub(super) entered: Entered,
    /// The readout that it was typed over.
    pub(super) old_readout: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entered {
    Pasted,
    Typed,
    /// Some values are still those of the module before.
    InPart,
}
