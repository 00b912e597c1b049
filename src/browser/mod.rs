//! The parts of the browser that draw nothing.

pub(super) mod animation;
pub(super) mod clock;
pub(super) mod double_click;
pub(super) mod download;
pub(super) mod element;
pub(super) mod events;
pub(super) mod held_key;
pub(super) mod storage;
pub(super) mod worker;
