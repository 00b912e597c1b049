//! How the studio's keys in storage begin, apart from those of its puzzles.

pub(crate) const CANDIDATE: &str = "candidate:";
pub(crate) const STAR: &str = "star:";
pub(crate) const LOOK: &str = "look:";
pub(crate) const ATTEMPTS: &str = "attempts:";
pub(crate) const MADE: &str = "made:";
