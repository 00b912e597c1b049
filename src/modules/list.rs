//! The list of the modules.

use super::module::Module;
use super::{ants, crule, draco, langtons_ant, life_cruel, life_simple, the_rule};

pub(crate) const MODULES: &[Module] = &[
    ants::MODULE,
    crule::MODULE,
    draco::MODULE,
    life_simple::MODULE,
    life_cruel::MODULE,
    langtons_ant::MODULE,
    the_rule::MODULE,
];

/// By its name or its slug, in any letter case, and with or without "The".
pub(super) fn named(name: &str) -> Option<&'static Module> {
    let wanted = bare(name);
    MODULES
        .iter()
        .find(|module| bare(module.name) == wanted || bare(module.slug) == wanted)
}

fn bare(name: &str) -> String {
    let mut letters = name.to_lowercase();
    letters.retain(char::is_alphanumeric);
    letters.trim_start_matches("the").to_owned()
}
