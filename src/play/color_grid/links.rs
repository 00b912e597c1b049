//! Color Grid's links, which carry rules, paint and a look beside the pins.

use super::sheet::brief;
use super::words::unreadable;
use super::{ColorGrid, Setup, Work};
use crate::play::link::Link;
use crate::play::prose::clipped;
use crate::play::puzzle::{Mode, Opening};
use crate::solver::color_grid::{Difficulty, Grid, MAX_PUZZLE_CELLS, PUZZLE_RULES, Preset};

pub(super) fn open(link: &Link, entropy: u64) -> Result<Opening<ColorGrid>, String> {
    let given = |name| link.get(name).filter(|text| !text.is_empty());
    let seed = link.seed()?.unwrap_or(entropy);
    let is_generated = link.mode() == Some(Mode::Generated);
    let is_drawn = is_generated && given("read").is_none();
    let usual = if is_drawn {
        PUZZLE_RULES[0]
    } else {
        Preset::ALL[0].name()
    };
    let mut setup = Setup::read(given("rules").unwrap_or(usual), given("read").unwrap_or(""))?;
    if is_drawn {
        let level = match given("level")
            .unwrap_or("easy")
            .trim()
            .to_ascii_lowercase()
            .as_str()
        {
            "easy" => Difficulty::Easy,
            "medium" => Difficulty::Medium,
            "hard" => Difficulty::Hard,
            level => {
                let level = clipped(level);
                return Err(format!(
                    "The link's level, “{level}”, is not easy, medium or hard."
                ));
            }
        };
        setup = Setup::generated(&setup.rules, level, seed).ok_or_else(|| {
            format!(
                "These rules give no puzzle: it needs a grid that is quick to find, within the \
                 limit of {MAX_PUZZLE_CELLS} cells."
            )
        })?;
    }
    for name in [
        is_generated.then_some("1:1"),
        given("palette"),
        given("aspect"),
    ] {
        setup.look = setup.look.with(name.unwrap_or(""));
    }
    let paint = Grid::parse(&setup.rules, given("fill").unwrap_or(""))
        .map_err(|error| unreadable("painted cells", &error))?;
    let mode = link.mode().unwrap_or(if given("fill").is_some() {
        Mode::Solve
    } else {
        Mode::Read
    });
    Ok(Opening {
        work: Work::painted(&setup.rules, &paint),
        setup,
        mode,
    })
}

/// A link to exactly this grid.
pub(crate) fn link(Setup { rules, pins, look }: &Setup, paint: &Grid) -> Link {
    let text = |grid| Some(brief(rules, grid)).filter(|text| !text.is_empty());
    Link::to(ColorGrid::KIND.slug)
        .with("rules", Some(rules.to_string()))
        .with("read", text(pins))
        .with("fill", text(paint))
        .with("palette", Some(look.palette()))
        .with("aspect", Some(look.aspect()))
}
