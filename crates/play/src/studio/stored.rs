//! The keys that the studio has in storage, apart from its puzzles.

/// How the keys of the gallery and of The Program's attempts begin.
pub(crate) const CANDIDATE: &str = "candidate:";
pub(crate) const STAR: &str = "star:";
pub(crate) const LOOK: &str = "look:";
pub(crate) const ATTEMPTS: &str = "attempts:";
/// How the key of a place in Make it begins.
pub(crate) const MADE: &str = "made:";
