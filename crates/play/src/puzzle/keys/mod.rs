//! The keyboard: presses, shortcuts, and the lists that explain them.

mod list;
mod press;

pub use list::{EVERYWHERE, KeyList, ON_A_BOARD};
pub use press::KeyPress;
