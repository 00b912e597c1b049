//! The keyboard: presses, shortcuts, and the lists that explain them.

mod list;
mod press;
mod shortcut;

pub(crate) use list::{EVERYWHERE, KeyList, ON_A_BOARD};
pub(crate) use press::KeyPress;
pub(crate) use shortcut::{Focused, Shortcut};
