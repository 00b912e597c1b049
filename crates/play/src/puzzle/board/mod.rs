//! The board that the modules share: what it draws, and how input on it becomes edits.

mod drawing;
mod erased;
mod input;
mod interface;
mod pointer;
mod reply;
mod tool;
mod typing;
mod viewing;

pub(crate) use drawing::centre;
pub use drawing::{CELL_OUTLINE, Drawing, Figure, Mover, Rect, Shape, Target};
pub(crate) use erased::{AnyInterface, Reaction};
pub use input::{Input, Key, Modifier};
pub(crate) use interface::Interface;
pub use pointer::PointerState;
pub(crate) use reply::{Action, Reply, Request};
pub use tool::{Guide, ToolButton, ToolId};
pub(crate) use tool::{number_tools, selectable};
pub(crate) use typing::{Typed, Typist};
pub(crate) use viewing::Viewing;
pub use viewing::{Room, Showing};
