//! The links that lead to a design or a puzzle.

use super::letter_grid::LetterGrid;
use super::look::Aspect;
use super::offered;
use super::puzzle::ColorGrid;
use super::setup::Setup;
use super::state::{StudioState, WATCH};
use super::{link_format, refutations};
use crate::puzzle::Position;
use crate::puzzle::mode::Mode;
use crate::workspace::{Workspace, link};
use solver::color_grid::{Grid, refute};
use solver::text::link::Link;
use solver::text::problem::Problem;

/// The link to share, with the design wherever that is on show and otherwise the paint. If the board
/// has an attempt of The Program's in the design's place, the link opens on The Program too.
pub fn to_share(studio: &StudioState, shows_attempt: bool) -> Link {
    let shows_design = studio.shows_design() && !studio.workspace.is_generated();
    let design = shows_design.then(|| link_format::to_design(studio.setup()));
    let link = design
        .flatten()
        .unwrap_or_else(|| to_work(&studio.workspace));
    link.with(WATCH, shows_attempt.then_some("program"))
}

/// A link to the paint, or in Design to a grid that was asked for.
pub(crate) fn to_work(workspace: &Workspace) -> Link {
    let position = workspace.position::<ColorGrid>();
    let Position { setup, work, .. } = position;
    let has_design = position.is_reading() && setup.design.is_asked();
    let design = has_design.then(|| link_format::to_design(setup)).flatten();
    design.unwrap_or_else(|| link::with_mode(workspace, link_format::to_paint(setup, &work.paint)))
}

/// A link that draws another puzzle like this one, if the settings alone can't describe its rules.
pub(crate) fn to_another(setup: &Setup, choices: &[usize]) -> Option<Link> {
    let is_custom = offered::place(&setup.rules).is_none();
    is_custom.then(|| link_format::to_puzzle(&setup.rules, &setup.look, choices[1]))
}

/// A link to a puzzle on the design's rules and in its colours, or why they give none.
pub fn to_play(setup: &Setup, seed: u64) -> Result<Link, Problem> {
    let pins = Grid::empty(&setup.rules);
    if let Some(refutation) = refute(&setup.rules, &pins) {
        return Err(Problem::new(refutations::sentence(
            &setup.rules,
            &pins,
            &setup.look,
            &refutation,
        )));
    }
    let mut look = setup.look.clone();
    look.take_aspect(Aspect::SQUARE);
    let link = link_format::to_puzzle(&setup.rules, &look, 0).with("seed", Some(seed.to_string()));
    // Only drawing the puzzle shows whether these rules give one.
    link_format::read(&link, seed)?;
    Ok(link)
}

/// A link to the example, as a puzzle to play.
pub(crate) fn to_example() -> Link {
    let text = ColorGrid::KIND.descriptor.example;
    let setup: Setup = text.parse().expect("the example is valid");
    link_format::to_paint(&setup, &LetterGrid::default()).with("mode", Some(Mode::Generated.name()))
}
