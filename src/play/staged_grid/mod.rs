//! The one adapter for grids that change in stages.

mod by_hand;
mod coach;
mod face;
mod layout;
mod way;
mod working;

pub(crate) use by_hand::{Scratch, Stroke, Task};
pub(crate) use coach::Coach;
pub(crate) use face::{Face, Grid, shades, whites};
pub(crate) use layout::Layout;
pub(crate) use way::Way;
pub(crate) use working::{Entry, Stage, Working};
