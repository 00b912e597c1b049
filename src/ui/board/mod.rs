//! The board that puzzles share: a picture, a grid of spots over it, and tools below.

mod drawing;
mod face;
mod faceless;
mod grid;
mod input;
mod picture;
mod table;
mod tools;

pub(super) use drawing::{Drawing, Rect, Shape, Target};
pub(super) use face::{AnyFace, Face, Reply, Sequel, Shot, View, erased};
pub(super) use faceless::faceless;
pub(super) use grid::view;
pub(super) use input::{Grip, Input, Key};
pub(super) use picture::{preview, thumbnail};
pub(super) use table::{Table, pointed};
pub(super) use tools::{Look, tools};
