//! Game of Life Simple: one Life step on a grid of 6 by 8.

pub(crate) mod film;
pub(crate) mod log;
pub(crate) mod mistakes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::life_words::{life_reason, neighbour_count};
use crate::puzzle::bomb_module::ModuleKind;
use crate::puzzle::course::Label;
use crate::puzzle::game::Game;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::keys::KeyList;
use crate::puzzle::kind::{Credit, Kind};
use crate::puzzle::read_back::{Line, Press, TwitchCommand};
use crate::puzzle::staged_grid::{self, CLEAR, GridModule, StageInfo, StageRules, StagedGrid};
use crate::puzzle::training::{MistakeKinds, Training};
use solver::edgework::Edgework;
use solver::life;
use solver::puzzles::life_simple::readout::{DESCRIPTOR, GRID};
use solver::puzzles::life_simple::{Cell, Cells, Puzzle};
use solver::random::Random;
use solver::text::grid::{Face, Grid, Setup, shades, whites};

/// The module draws more than this in about one puzzle of 100,000.
const MOST_WHITE: usize = 28;

pub(crate) static MODULE: GridModule = GridModule {
    kind: Kind {
        blurb: "One step of Conway's Life, on 48 cells. It's the first half of Game of Ants.",
        goal: "Take one step of Life. Count the white cells among the eight around each cell: \
               white stays white with 2 or 3, and black turns white with exactly 3. All others \
               end up black.",
        credit: Credit {
            author: "Eotall and samfundev",
            manual: Some("https://ktane.timwi.de/HTML/Game%20of%20Life%20Simple.html"),
        },
        rules: |_| include_str!("rules.html").into(),
        training: Training::of::<StagedGrid>(mistakes::KINDS, mistakes::DRILLS),
        keys: KEYS,
        module: Some(ModuleKind {
            log: Some(log::format(|lines| log::read(&MODULE, lines))),
            ..staged_grid::MODULE_KIND
        }),
        ..staged_grid::kind(&DESCRIPTOR, || Game::blank(StagedGrid(&MODULE)))
    },
    format: &GRID,
    table: None,
    has_clear: true,
    has_marks: true,
    ant: None,
    next_paint: None,
    guide: "Life changes all cells at once, so it helps to mark them first.",
    generate,
    solve: |setup, _| Ok(Rc::new(LifeStep(GRID.start(&setup.cells)))),
    film: film::film,
    warnings,
    inspect,
    command,
};

const KEYS: KeyList = &[
    ("W, K", "A white or a black cell, then move on"),
    ("1, 0", "In Read: the same"),
    ("white A1 B3…", "In Read: just the white cells"),
    ("Backspace", "Take back the last key or cell"),
    ("X, right-click", "Mark a cell to be flipped"),
];

/// The one stage, with the grid before it.
pub(crate) struct LifeStep(pub(crate) Grid);

impl StageRules for LifeStep {
    fn start(&self) -> Grid {
        self.0.clone()
    }

    fn stages(&self) -> usize {
        1
    }

    fn stage(&self, _: usize) -> StageInfo {
        StageInfo::new("the Life step", Label::open("Life step"), 0..Cell::COUNT).at_once()
    }

    fn apply(&self, _: usize, grid: &[Face]) -> Grid {
        let white: Cells = whites(grid);
        shades(life::step(white))
    }

    fn reason(&self, _: usize, before: &[Face], cell: Spot) -> Advice {
        let cell = Cell::numbered(cell);
        life_reason(cell, cell.neighbours(), whites(before))
    }

    fn kinds(&self, _: usize, before: &[Face], cell: Spot) -> MistakeKinds {
        let cell = Cell::numbered(cell);
        mistakes::in_life(cell, cell.neighbours(), whites(before))
    }
}

fn generate(_: &mut Edgework, random: &mut Random) -> Setup {
    Setup {
        cells: shades(Puzzle::draw(random).grid()),
        number: None,
    }
}

pub(crate) fn warnings(setup: &Setup, _: &Edgework) -> Vec<String> {
    let white: Cells = whites(&setup.cells);
    let warning = format!(
        "This has {} white cells, far more than the module usually has. Ask if black and white were swapped.",
        white.len()
    );
    Vec::from_iter((white.len() > MOST_WHITE).then_some(warning))
}

pub(crate) fn inspect(grid: &[Face], spot: Spot) -> Option<Advice> {
    let cell = Cell::numbered(spot);
    grid[spot]
        .is_shade()
        .then(|| neighbour_count(cell, cell.neighbours(), whites(grid)))
}

/// The Twitch command, which starts with `clear` and so works whatever stands on the module.
pub(crate) fn command(_: Option<&[Face]>, answer: &[Face]) -> TwitchCommand {
    let white: Cells = whites(answer);
    let cells: String = white.iter().map(|cell| format!("{cell} ")).collect();
    let mut presses = vec![Press::Button(CLEAR)];
    presses.extend(white.iter().map(|cell| Press::Spot(cell.index())));
    presses.push(Press::Submit);
    let text = format!("clear {}submit", cells.to_lowercase());
    TwitchCommand::Repeatable(vec![Line::new(text, presses)])
}
