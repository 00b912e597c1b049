//! A folder for each module, with its rules and its readout, and the list of them.
//!
//! `cellmate` leaves the readouts out of its docs, since they are written in the types of `text`.

pub mod ants;
pub mod crule;
pub mod draco;
pub mod langtons_ant;
pub mod life_cruel;
pub mod life_simple;
pub mod the_rule;

use crate::descriptor::TextSolver;

pub(crate) const MODULES: &[TextSolver] = &[
    ants::readout::TEXT_SOLVER,
    crule::readout::TEXT_SOLVER,
    draco::readout::TEXT_SOLVER,
    life_simple::readout::TEXT_SOLVER,
    life_cruel::readout::TEXT_SOLVER,
    langtons_ant::readout::TEXT_SOLVER,
    the_rule::readout::TEXT_SOLVER,
];

/// The module with this name or slug, in any letter case, and with or without "The".
pub(crate) fn named(name: &str) -> Option<&'static TextSolver> {
    let wanted = bare(name);
    MODULES.iter().find(|module| {
        bare(module.descriptor.name) == wanted || bare(module.descriptor.slug) == wanted
    })
}

fn bare(name: &str) -> String {
    let mut letters = name.to_lowercase();
    letters.retain(char::is_alphanumeric);
    letters.trim_start_matches("the").to_owned()
}
