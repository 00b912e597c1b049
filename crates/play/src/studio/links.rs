//! The links that the studio's buttons offer.

use super::look::Aspect;
use super::session::{setup_of, shows_design};
use super::setup::Setup;
use super::{explainer, link_format};
use crate::app::session::Session;
use solver::color_grid::{Grid, refute};
use solver::text::link::Link;
use solver::text::problem::Problem;

/// The link to share, with the design wherever that is on show and otherwise the paint.
pub fn to_share(session: &Session) -> Link {
    if shows_design(session)
        && !session.is_generated()
        && let Some(link) = setup_of(session).and_then(link_format::to_design)
    {
        return link;
    }
    session.share()
}

/// A link to a puzzle on the design's rules and in its colours, or why they give none.
pub fn to_play(setup: &Setup, seed: u64) -> Result<Link, Problem> {
    if let Some(refutation) = refute(&setup.rules, &Grid::empty(&setup.rules)) {
        return Err(Problem::new(explainer::refutation(
            &setup.rules,
            &setup.look,
            &refutation,
        )));
    }
    let mut look = setup.look.clone();
    look.aspect = Aspect::SQUARE;
    let link = link_format::to_puzzle(&setup.rules, &look, 0).with("seed", Some(seed.to_string()));
    // Only drawing the puzzle shows whether these rules give one.
    link_format::read(&link, seed)?;
    Ok(link)
}
