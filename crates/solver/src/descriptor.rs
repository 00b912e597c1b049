//! What a puzzle says of itself, and what a module gives the list.

use crate::edgework::{Edgework, Piece};
use crate::error::Error;
use crate::random::Random;
use crate::text::problem::Problem;
use crate::text::reading::MAX_READOUT;

/// A puzzle's names, and what its answer rests on.
#[derive(Debug)]
pub struct Descriptor {
    /// The puzzle's name in links and storage keys.
    pub slug: &'static str,
    /// The puzzle's name as players know it.
    pub name: &'static str,
    /// A whole readout. Empty for a module that has nothing to read out.
    pub example: &'static str,
    /// The edgework that its answer can need.
    pub needs: &'static [Piece],
    /// Whether a rule seed changes its rules.
    pub has_rule_seed: bool,
}

impl Descriptor {
    /// All the edgework that can change its answer.
    pub fn pieces(&self) -> Vec<Piece> {
        let seed = self.has_rule_seed.then_some(Piece::RuleSeed);
        self.needs.iter().copied().chain(seed).collect()
    }
}

/// A module's way from text to answer.
pub(crate) struct TextSolver {
    pub(crate) descriptor: &'static Descriptor,
    /// What keeps some text from being a whole readout.
    pub(crate) problem: fn(&str) -> Option<Problem>,
    /// The canonical answer to a readout.
    pub(crate) solve: fn(&str, &Edgework) -> Result<String, Error>,
    /// The same for the puzzle that a link's seed draws, with whatever edgework is not given.
    pub(crate) solve_generated: fn(&mut Edgework, &mut Random) -> Result<String, Error>,
}

/// Reads a readout, unless it is over the limit.
pub(crate) fn read_whole<'a, T>(
    text: &'a str,
    reader: impl Fn(&'a str) -> (T, Option<Problem>),
) -> Result<T, Error> {
    Problem::unless_within(MAX_READOUT, "readout", text).map_err(Error::Readout)?;
    match reader(text) {
        (whole, None) => Ok(whole),
        (_, Some(problem)) => Err(Error::Readout(problem)),
    }
}
