//! A piece of what the defuser read out, and the ways in which it can have been misheard.

/// A row or an ant, for example. `T` is the whole setup or the whole edgework.
pub struct Part<T> {
    pub(crate) text: String,
    /// For each thing in it that can be misheard, all that the truth could then be.
    pub(crate) slips: Vec<Vec<T>>,
}
