//! A folder for each module.

pub(crate) mod ants;
pub(crate) mod crule;
pub mod draco;
mod elementary;
mod filming;
pub(crate) mod langtons_ant;
pub(crate) mod life_cruel;
pub(crate) mod life_simple;
mod life_words;
pub(crate) mod the_rule;
