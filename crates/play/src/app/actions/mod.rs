//! What the player can do across several owners. These hold no state: each is a few steps, which
//! the owners check and keep.

pub mod bomb;
pub mod module;
pub mod practice;
pub mod saves;
pub mod start;
pub mod tabs;
pub mod undo;
pub mod unsaved_edgework;
pub mod visit;
