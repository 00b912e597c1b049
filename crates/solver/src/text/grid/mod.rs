//! The readout of any grid of plain, coloured or flashing cells.

mod face;
mod format;
mod layout;
mod lights;
mod paint;
mod readout;

pub use face::{Face, Grid, differences, shades, whites};
pub use format::GridFormat;
pub use layout::Layout;
pub use paint::Paint;
pub use readout::{GridReading, Setup, scanner};
