//! The error of the small types that parse only as they are written.

/// Text that is not the canonical form of the value asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not in canonical form")]
pub struct NotCanonical;
