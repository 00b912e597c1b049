//! The board that the modules share: what it draws, and how input on it becomes edits.

mod brush;
mod drawing;
mod erased;
mod input;
mod interface;
mod pointer;
mod reply;
mod state;
#[cfg(test)]
pub(super) mod testing;
mod tool;
mod typing;
mod viewing;

pub(super) use brush::{Brush, apply_marks};
pub(crate) use drawing::{Drawing, Figure, Mover, Rect, Shape, Target};
pub(crate) use erased::AnyInterface;
pub(super) use erased::erased;
pub(crate) use input::{Input, Key, Modifier};
pub(super) use interface::Interface;
pub(crate) use pointer::PointerState;
pub(super) use reply::{Action, Reply};
pub(crate) use state::{BoardState, Outcome};
pub(super) use tool::selectable;
pub(crate) use tool::{ToolButton, ToolId};
pub(super) use typing::{Typed, Typist};
pub(crate) use viewing::Showing;
pub(super) use viewing::Viewing;
