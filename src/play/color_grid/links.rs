//! Color Grid's links, which carry rules, paint and a look beside the pins.

use super::look::{Aspect, Look};
use super::words::{self, unreadable};
use super::{ColorGrid, Design, LetterGrid, Setup, Work, setup_of, shows_design};
use crate::play::link::Link;
use crate::play::problem::Problem;
use crate::play::prose::clipped;
use crate::play::puzzle::{Mode, Opening};
use crate::play::session::Session;
use crate::solver::color_grid::{
    Difficulty, Grid, MAX_PUZZLE_CELLS, PUZZLE_RULES, Preset, Rules, refute,
};

/// In the order of the Level setting.
pub(super) const LEVELS: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
];

pub(super) fn open(link: &Link, entropy: u64) -> Result<Opening<ColorGrid>, Problem> {
    let seed = link.seed().map_err(Problem::new)?.unwrap_or(entropy);
    let is_generated = link.mode() == Some(Mode::Generated);
    let is_drawn = is_generated && link.given("read").is_none();
    let usual = if is_drawn {
        PUZZLE_RULES[0]
    } else {
        Preset::ALL[0].name()
    };
    let mut setup = Setup::read(
        link.given("rules").unwrap_or(usual),
        link.given("read").unwrap_or(""),
    )
    .map_err(Problem::new)?;
    if is_drawn {
        setup = draw(&setup.rules, link.given("level").unwrap_or("easy"), seed)?;
    }
    if is_generated {
        setup.look.aspect = Aspect::SQUARE;
    }
    setup.look.heed(link, &setup.rules)?;
    let paint = Grid::parse(&setup.rules, link.given("fill").unwrap_or(""))
        .map_err(|error| Problem::new(unreadable("painted cells", &error)))?;
    let paint = LetterGrid::of(&paint, &setup.rules);
    if link.mode() == Some(Mode::Read) {
        let design = Design::asked(paint.clone());
        if design.standing(&setup.rules, &setup.pins).grid().is_some() {
            setup.design = design;
        }
    }
    let mode = link.mode().unwrap_or(if link.given("fill").is_some() {
        Mode::Solve
    } else {
        Mode::Read
    });
    Ok(Opening {
        work: Work::painted(paint),
        setup,
        mode,
    })
}

fn draw(rules: &Rules, level: &str, seed: u64) -> Result<Setup, Problem> {
    let is_named = |(name, _): &(&str, _)| name.eq_ignore_ascii_case(level.trim());
    let Some((_, difficulty)) = LEVELS.into_iter().find(is_named) else {
        return Err(Problem::new(format!(
            "The link's level, “{}”, is not easy, medium or hard.",
            clipped(level)
        )));
    };
    Setup::generated(rules, difficulty, seed).ok_or_else(|| {
        Problem::new(format!(
            "These rules give no puzzle: it needs a grid that is quick to find, within the limit \
             of {MAX_PUZZLE_CELLS} cells."
        ))
    })
}

/// A link to the pins and this paint.
pub(super) fn to_paint(setup: &Setup, paint: &LetterGrid) -> Link {
    let text = |grid: &LetterGrid| (!grid.is_blank()).then(|| grid.to_string());
    let link = Link::to(ColorGrid::KIND.slug)
        .with("rules", Some(setup.rules.to_string()))
        .with("read", text(&setup.pin_letters()))
        .with("fill", text(paint));
    setup.look.add_to(link, &setup.rules)
}

/// A link that opens with the design on show, if that meets the rules and the pins. It has the
/// grid cell by cell, since a seed does not outlive a release.
pub(super) fn to_design(setup: &Setup) -> Option<Link> {
    setup.standing().grid()?;
    Some(to_paint(setup, &setup.design.grid).with("mode", Some(Mode::Read.name())))
}

/// It has the design wherever that is on show, and otherwise the paint.
pub(crate) fn to_share(session: &Session) -> Link {
    let on_show = setup_of(session).filter(|_| shows_design(session) && !session.is_generated());
    on_show
        .and_then(to_design)
        .unwrap_or_else(|| session.share())
}

/// A link that draws a puzzle on these rules. `level` is a place in [`LEVELS`].
pub(super) fn to_puzzle(rules: &Rules, look: &Look, level: usize) -> Link {
    let link = Link::to(ColorGrid::KIND.slug)
        .with("rules", Some(rules.to_string()))
        .with("mode", Some(Mode::Generated.name()))
        .with("level", Some(LEVELS[level].0));
    look.add_to(link, rules)
}

/// A link to a puzzle on the design's rules and in its colours, or why they give none.
pub(crate) fn to_play(setup: &Setup, seed: u64) -> Result<Link, Problem> {
    if let Some(refutation) = refute(&setup.rules, &Grid::empty(&setup.rules)) {
        return Err(Problem::new(words::refutation(setup, &refutation)));
    }
    let mut look = setup.look.clone();
    look.aspect = Aspect::SQUARE;
    let link = to_puzzle(&setup.rules, &look, 0).with("seed", Some(seed.to_string()));
    open(&link, seed)?;
    Ok(link)
}
