//! Each module from text to answer, for the page and for other programs.

mod answer;
pub(crate) mod ants;
pub(crate) mod crule;
pub(crate) mod draco;
mod error;
pub(crate) mod langtons_ant;
pub(crate) mod life_cruel;
pub(crate) mod life_simple;
pub(crate) mod list;
mod module;
pub(crate) mod recognise;
pub(crate) mod the_rule;

pub use answer::{answer, module_names, solve};
pub use error::Error;
#[cfg(feature = "ui")]
pub(crate) use module::Module;
