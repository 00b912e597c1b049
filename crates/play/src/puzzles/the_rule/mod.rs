//! The Rule: three rows that grow from a top row, by one channel's rule from The cRule.

mod film;
mod log;
pub(crate) mod mistakes;
mod stage_rules;
#[cfg(test)]
mod tests;

use crate::puzzle::bomb_module::ModuleKind;
use crate::puzzle::game::Game;
use crate::puzzle::keys::KeyList;
use crate::puzzle::kind::{Credit, Kind};
use crate::puzzle::read_back::{Line, Press, TwitchCommand};
use crate::puzzle::staged_grid::{self, GridModule, Heading, StagedGrid, Table};
use crate::puzzle::training::Training;
use solver::edgework::Edgework;
use solver::puzzles::crule::WIDTHS;
use solver::puzzles::the_rule::readout::{DESCRIPTOR, GRID};
use solver::puzzles::the_rule::{DRAWN, Puzzle};
use solver::random::Random;
use solver::text::grid::{Face, Paint, Setup, differences};
use solver::text::prose::join;

pub(crate) static MODULE: GridModule = GridModule {
    kind: Kind {
        blurb: "A number gives the rule, and three rows grow from the top one. It's The cRule in one colour.",
        goal: "Write the number in binary in the table: under each pair of cells, 1 for black or 0 \
               for white. Then fill the rows from the top, each cell from the two above it.",
        credit: Credit {
            author: "Procyon",
            manual: Some("https://ktane.timwi.de/HTML/The%20Rule.html"),
        },
        rules: |_| include_str!("rules.html").into(),
        training: Training::of::<StagedGrid>(mistakes::KINDS, mistakes::DRILLS),
        keys: KEYS,
        module: Some(ModuleKind {
            is_new_after_strike: true,
            log: Some(log::format(|lines| log::read(&MODULE, lines))),
            ..staged_grid::MODULE_KIND
        }),
        ..staged_grid::kind(&DESCRIPTOR, || Game::blank(StagedGrid(&MODULE)))
    },
    format: &GRID,
    table: Some(Table {
        title: "The rule, with 1 for black",
        entries: 4,
        heading: |entry| Heading {
            spoken: stage_rules::parents_of(entry),
            written: format!("{:02b}", stage_rules::bit_of(entry)),
            paint: Paint::Grey,
        },
        options: &[("white", "0"), ("black", "1")],
        // The same as in The cRule, to which this leads.
        presses: &[1, 0],
    }),
    has_clear: false,
    has_marks: false,
    ant: None,
    next_paint: None,
    guide: "Fill in the table. Then press the cells that are black, row by row.",
    generate,
    solve: stage_rules::solve,
    film: film::film,
    warnings,
    inspect: stage_rules::inspect,
    command,
};

const KEYS: KeyList = &[
    ("6 wkwwwwkk", "In Read: the number, and then the top row"),
    ("W, K", "A white or a black cell, then move on"),
    ("Backspace", "Take back the last key or cell"),
];

fn generate(_: &mut Edgework, random: &mut Random) -> Setup {
    let puzzle = Puzzle::draw(random);
    Setup {
        cells: puzzle.top().map(Face::shade).into(),
        number: Some(puzzle.rule().number()),
    }
}

fn warnings(setup: &Setup, _: &Edgework) -> Vec<String> {
    let undrawn = setup.number.filter(|number| !DRAWN.contains(number));
    Vec::from_iter(
        undrawn
            .map(|number| format!("The module never shows the number {number}. Ask again for it.")),
    )
}

/// The cells are numbered from 1 over the lower rows alone.
fn command(standing: Option<&[Face]>, answer: &[Face]) -> TwitchCommand {
    let Some(standing) = standing else {
        return TwitchCommand::Withheld(
            "No command: Cellmate doesn't know which cells have been flipped.",
        );
    };
    let cells = differences(standing, answer);
    let numbers = join(cells.iter().map(|cell| cell + 1 - WIDTHS[0]), " ");
    let presses = cells.iter().copied().map(Press::Spot).collect();
    let flips = (!cells.is_empty()).then(|| Line::new(numbers, presses));
    TwitchCommand::Remaining(flips.into_iter().chain([TwitchCommand::submit()]).collect())
}
