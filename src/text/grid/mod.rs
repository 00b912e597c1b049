//! The readout of any grid of plain, coloured or flashing cells.

mod face;
mod format;
mod layout;
mod lights;
mod paint;
mod readout;

pub(crate) use face::{Face, whites};
pub(crate) use format::GridFormat;
pub(crate) use layout::Layout;
pub(crate) use paint::Paint;
#[cfg(feature = "ui")]
pub(crate) use {
    face::{Grid, differences, shades},
    readout::{GridReading, Setup, scanner},
};
