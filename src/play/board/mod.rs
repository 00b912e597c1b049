//! The board that the modules share: what it draws, and how input on it becomes edits.

mod brush;
mod drawing;
mod input;
mod interface;
mod paint;
mod pointer;
mod state;
#[cfg(test)]
pub(super) mod testing;
mod tool;
mod typing;

pub(super) use brush::{Brush, apply_marks};
pub(crate) use drawing::{Drawing, Figure, Mover, Rect, Shape, Target};
pub(crate) use input::{Input, Key, Modifier};
pub(super) use interface::{Action, Interface, Reply, Viewing, erased};
pub(crate) use interface::{AnyInterface, Showing};
pub(crate) use paint::Paint;
pub(crate) use pointer::PointerState;
pub(crate) use state::{BoardState, Outcome};
pub(crate) use tool::{ToolButton, ToolId};
pub(super) use typing::{Typed, Typist};
