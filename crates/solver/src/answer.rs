//! Answers for other programs, from text to text.

use std::str::FromStr;

use crate::descriptor::TextSolver;
use crate::edgework::Edgework;
use crate::error::Error;
use crate::puzzles::{self, MODULES};
use crate::random::seeded;
use crate::recognise;
use crate::text::edgework::EdgeworkLine;
use crate::text::link::Link;
use crate::text::problem::Problem;

/// The name of each module that [`solve`] takes.
pub fn module_names() -> impl Iterator<Item = &'static str> {
    MODULES.iter().map(|module| module.descriptor.name)
}

/// The canonical answer of a module, given by its name or as a link writes it, in any letter case.
///
/// `readout` and `edgework` are as people type them. Either can be empty for a module that needs
/// none, and a fault in the edgework counts only if it could change this module's answer.
///
/// ```
/// use cellmate::Error;
/// use cellmate::solver::edgework::Piece;
///
/// let readout = "132 202 203 128 127 88 116 232 e5 b3 g3";
/// assert_eq!(cellmate::solve("Draco Plate", readout, "G82DR9 11 seed=62995276")?, "wwkwkkwk");
///
/// let Err(Error::Missing(missing)) = cellmate::solve("draco-plate", readout, "G82DR9") else {
///     panic!("it needs the ports");
/// };
/// assert_eq!(missing.pieces(), [Piece::Ports]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
///
/// The first of these that applies: the name, the readout, the edgework, and then the puzzle itself.
pub fn solve(module: &str, readout: &str, edgework: &str) -> Result<String, Error> {
    let module = puzzles::named(module).ok_or_else(|| Error::UnknownModule(module.into()))?;
    solve_as(module, readout, edgework)
}

/// As [`solve`], for a caller that does not know which module it has.
///
/// The module is told from the text, which can start with its name, or hold a link to the puzzle.
/// Text that fits two modules has an answer unless they give different ones. Empty text means the
/// module that has nothing to read out.
///
/// ```
/// let answer = cellmate::answer("132 202 203 128 127 88 116 232 e5 b3 g3", "G82DR9 11 seed=62995276");
/// assert_eq!(answer.as_deref(), Ok("wwkwkkwk"));
/// ```
///
/// # Errors
///
/// A sentence for the player.
pub fn answer(readout: &str, edgework: &str) -> Result<String, String> {
    if readout.trim().is_empty()
        && let Some(module) = MODULES
            .iter()
            .find(|module| module.descriptor.example.is_empty())
    {
        return solve_as(module, "", edgework).map_err(|error| {
            format!(
                "There is no readout. As {}: {error}",
                module.descriptor.name
            )
        });
    }
    if let Some(link) = Link::found_in(readout)
        && let Some(module) = MODULES
            .iter()
            .find(|module| module.descriptor.slug == link.page)
    {
        return solve_link(module, &link, edgework).map_err(|error| error.to_string());
    }
    let modules = recognise::fitting(readout).map_err(|problem| problem.text)?;
    if let [module] = modules[..] {
        return solve(module.slug, readout, edgework).map_err(|error| error.to_string());
    }
    let mut answers: Vec<_> = modules
        .iter()
        .filter_map(|module| solve(module.slug, readout, edgework).ok())
        .collect();
    answers.dedup();
    match &answers[..] {
        [only] => Ok(only.clone()),
        _ => Err(recognise::question(
            modules.iter().map(|module| module.name),
        )),
    }
}

fn solve_as(module: &TextSolver, readout: &str, edgework: &str) -> Result<String, Error> {
    let line = EdgeworkLine::read(edgework);
    let outcome = (module.solve)(readout, line.edgework());
    let pieces = module.descriptor.pieces();
    let problem = match &outcome {
        Err(Error::Readout(_)) => None,
        Err(Error::Missing(missing)) => {
            line.problem_in(&pieces).or(line.doubt_in(missing.pieces()))
        }
        _ => line.problem_in(&pieces),
    };
    match problem {
        Some(problem) => Err(Error::Edgework(problem.clone())),
        None => outcome,
    }
}

/// A link's own edgework comes first, and a generated puzzle draws what its link lacks.
fn solve_link(module: &TextSolver, link: &Link, edgework: &str) -> Result<String, Error> {
    let unnamed = || {
        let text = "This link does not hold its puzzle. Open it, and use Share for one that does.";
        Error::Readout(Problem::new(text))
    };
    if link.get("day").is_some() {
        return Err(unnamed());
    }
    if !link.draws_puzzle() {
        let readout = link.get("read").unwrap_or_default();
        return solve_as(module, readout, link.get("bomb").unwrap_or(edgework));
    }
    let seed = link
        .seed()
        .map_err(|text| Error::Readout(Problem::new(text)))?;
    let mut edgework = link.get("bomb").unwrap_or_default().parse()?;
    match seed {
        Some(seed) => (module.solve_generated)(&mut edgework, &mut seeded(seed)),
        // The link holds its puzzle only if the edgework alone is one, as for Langton's Ant.
        None => (module.solve)("", &edgework).map_err(|_| unnamed()),
    }
}

/// Takes what people type, and the line that Twitch Plays prints. Any fault in it is an error.
/// A widget that can't be read, such as `Hidden`, leaves unknown the pieces that it could change.
impl FromStr for Edgework {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let line = EdgeworkLine::read(text);
        match line.problem() {
            Some(problem) => Err(Error::Edgework(problem.clone())),
            None => Ok(line.edgework().clone()),
        }
    }
}
