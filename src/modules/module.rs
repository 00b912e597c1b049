//! What every module gives the list.

use super::error::Error;
use crate::solver::edgework::{Edgework, Piece};
use crate::solver::random::Random;
use crate::text::problem::Problem;
use crate::text::reading::MAX_READOUT;

pub(crate) struct Module {
    /// Its name in links and storage keys.
    pub(crate) slug: &'static str,
    pub(crate) name: &'static str,
    /// A whole readout. Empty for a module that has nothing to read out.
    pub(crate) example: &'static str,
    /// The edgework that its answer can need.
    pub(crate) needs: &'static [Piece],
    /// Whether a rule seed changes its rules.
    pub(crate) has_rule_seed: bool,
    /// What keeps some text from being a whole readout.
    pub(crate) problem: fn(&str) -> Option<Problem>,
    /// The canonical answer to a readout.
    pub(crate) solve: fn(&str, &Edgework) -> Result<String, Error>,
    /// The same for the puzzle that a link's seed draws, with whatever edgework is not given.
    pub(crate) solve_generated: fn(&mut Edgework, &mut Random) -> Result<String, Error>,
}

/// Reads a readout, unless it is over the limit.
pub(super) fn read_whole<'a, T>(
    text: &'a str,
    reader: impl Fn(&'a str) -> (T, Option<Problem>),
) -> Result<T, Error> {
    Problem::unless_within(MAX_READOUT, "readout", text).map_err(Error::Readout)?;
    match reader(text) {
        (whole, None) => Ok(whole),
        (_, Some(problem)) => Err(Error::Readout(problem)),
    }
}
