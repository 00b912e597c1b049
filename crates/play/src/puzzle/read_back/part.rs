//! A piece of what the defuser read out, and the ways in which it can have been misheard.

/// A row or an ant, for example. `T` is the whole setup or the whole edgework.
pub(crate) struct Part<T> {
    pub(crate) text: String,
    /// All that the truth could be, for each thing in the part that can be misheard.
    pub(crate) slips: Vec<Vec<T>>,
}
