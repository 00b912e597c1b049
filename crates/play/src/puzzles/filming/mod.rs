//! The scenes that several modules' films share.

pub(super) mod life;
pub(super) mod rule;
pub(super) mod walk;
