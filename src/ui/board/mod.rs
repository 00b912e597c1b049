//! The board that puzzles share: a picture, a grid of spots over it, and tools below.

mod drawing;
mod face;
mod grid;
mod input;
mod picture;
mod table;
mod tools;

pub(super) use drawing::{Drawing, Rect, Shape, Target};
pub(super) use face::{AnyFace, Face, Reply, Sequel, Shot, View, erased};
pub(super) use grid::Board;
pub(super) use input::{Grip, Input, Key};
pub(super) use picture::{Thumbnail, preview};
pub(super) use table::{Table, table};
pub(super) use tools::{Look, Tools};
