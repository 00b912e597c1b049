//! Color Grid's links, which carry rules, paint and a look beside the pins.

use std::borrow::Cow;

use super::design::{Design, DesignStatus};
use super::letter_grid::LetterGrid;
use super::look::{Aspect, Look};
use super::packing::Packing;
use super::setup::Setup;
use super::words::{not_for_layouts, unreadable};
use super::work::Work;
use crate::puzzle::mode::Mode;
use solver::color_grid::puzzle::{Difficulty, PUZZLE_RULES};
use solver::color_grid::{Grid, MAX_PUZZLE_CELLS, Preset, Rules};
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::prose::clipped;

pub(super) const SLUG: &str = "color-grid";

/// With more letters than this in its pins and paint, a link has them packed to fit in a chat.
const MOST_PLAIN_LETTERS: usize = 1200;

/// Each level's name in links, in the order of the Level setting.
pub(super) const LEVELS: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
];

/// What the link opens on. `entropy` stands in for a missing seed.
pub(super) fn read(link: &Link, entropy: u64) -> Result<(Setup, Work, Mode), Problem> {
    let seed = link.seed().map_err(Problem::new)?.unwrap_or(entropy);
    let is_generated = mode(link) == Mode::Generated;
    let is_drawn = is_generated && link.given("read").is_none();
    let usual = if is_drawn {
        PUZZLE_RULES[0]
    } else {
        Preset::ALL[0].name()
    };
    let mut setup = Setup::read(link.given("rules").unwrap_or(usual), &cells(link, "read")?)
        .map_err(Problem::new)?;
    if is_generated && setup.rules.is_layout() {
        return Err(Problem::new(not_for_layouts("Puzzles don't work")));
    }
    if is_drawn {
        setup = draw(&setup.rules, link.given("level").unwrap_or("easy"), seed)?;
    }
    if is_generated {
        setup.look.chosen_aspect = Aspect::SQUARE;
    }
    setup.look.read_link(link, &setup.rules)?;
    let paint = Grid::parse(&setup.rules, &cells(link, "fill")?)
        .map_err(|error| Problem::new(unreadable("painted cells", &error)))?;
    let is_finished = paint.is_full();
    let paint = LetterGrid::of(&paint, &setup.rules);
    if Mode::of(link) == Some(Mode::Read) && is_finished {
        let design = Design::by_hand(paint.clone());
        match design.status(&setup.rules, &setup.pins) {
            DesignStatus::Holds(_) => setup.design = Design::asked(design.grid),
            DesignStatus::Flawed(_) => setup.design = design,
            _ => {}
        }
    }
    Ok((setup, Work::painted(paint), mode(link)))
}

fn cells<'a>(link: &'a Link, parameter: &'static str) -> Result<Cow<'a, str>, Problem> {
    let text = link.get(parameter).unwrap_or_default();
    Packing::IN_LINKS.unpack(text).map_err(|_| {
        Problem::new(
            "The link's cells can't be read. It may have been cut short, so ask for all of it.",
        )
    })
}

pub(super) fn mode(link: &Link) -> Mode {
    match Mode::of(link) {
        _ if link.watches_solution() => Mode::Generated,
        Some(mode) => mode,
        None if link.given("fill").is_some() => Mode::Solve,
        None => Mode::Read,
    }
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
            "Couldn't make a puzzle from these rules. They need to be quick to solve, and within \
             the limit of {MAX_PUZZLE_CELLS} cells."
        ))
    })
}

/// A link to the pins and this paint.
pub(super) fn to_paint(setup: &Setup, paint: &LetterGrid) -> Link {
    let mut texts = [setup.pin_letters().to_string(), paint.to_string()];
    if texts.concat().len() > MOST_PLAIN_LETTERS {
        for text in texts.iter_mut().filter(|text| !text.is_empty()) {
            *text = Packing::IN_LINKS.pack(&text.replace(' ', ""));
        }
    }
    let [pins, paint] = texts.map(|text| Some(text).filter(|text| !text.is_empty()));
    let link = Link::to(SLUG)
        .with("rules", Some(setup.rules.to_string()))
        .with("read", pins)
        .with("fill", paint);
    setup.look.add_to_link(link, &setup.rules)
}

/// A link that opens with the design on show, if one is. It has the grid
/// cell by cell, since a seed does not outlive a release.
pub(super) fn to_design(setup: &Setup) -> Option<Link> {
    setup.status().shown()?;
    Some(to_paint(setup, &setup.design.grid).with("mode", Some(Mode::Read.name())))
}

/// A link that draws a puzzle on these rules. `level` is a place in [`LEVELS`].
pub(super) fn to_puzzle(rules: &Rules, look: &Look, level: usize) -> Link {
    let link = Link::to(SLUG)
        .with("rules", Some(rules.to_string()))
        .with("mode", Some(Mode::Generated.name()))
        .with("level", Some(LEVELS[level].0));
    look.add_to_link(link, rules)
}
