//! All that a tab holds, and the ways into it.

pub mod desk;
pub mod paste;
pub mod preferences;
pub mod route;
pub mod session;
