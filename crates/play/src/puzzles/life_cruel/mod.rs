//! Game of Life Cruel: coloured cells that the edgework makes black or white, and then Life.

mod film;
mod log;
mod mistakes;
mod stage_rules;
#[cfg(test)]
mod tests;
mod words;

use super::life_simple;
use crate::puzzle::bomb_module::ModuleKind;
use crate::puzzle::game::Game;
use crate::puzzle::keys::KeyList;
use crate::puzzle::kind::{Credit, Kind};
use crate::puzzle::lesson::{Lesson, Part};
use crate::puzzle::staged_grid::{self, GridModule, Heading, StagedGrid, Table};
use crate::puzzle::training::Training;
use solver::edgework::Edgework;
use solver::puzzles::life_cruel::readout::{DESCRIPTOR, GRID, LIGHTS};
use solver::puzzles::life_cruel::{Color, Light, Puzzle, has_bob};
use solver::random::Random;
use solver::text::grid::{Face, Paint, Setup, shades};

pub(crate) static MODULE: GridModule = GridModule {
    kind: Kind {
        blurb: "The edgework turns each coloured cell black or white. Then take one step of Life.",
        goal: "Make each coloured cell black or white, using the edgework. Then take one step of \
               Life.",
        credit: Credit {
            author: "Eotall and samfundev",
            manual: Some("https://ktane.timwi.de/HTML/Game%20of%20Life%20Cruel.html"),
        },
        ladder: LADDER,
        rules: |_| include_str!("rules.html").into(),
        training: Training::of::<StagedGrid>(mistakes::KINDS, mistakes::DRILLS),
        keys: KEYS,
        module: Some(ModuleKind {
            example_bomb: Some(
                "S78PS1 1B 1H BOB CAR CLR [PS2, RJ] strikes=1 solved=1 minutes=25 left=17:23",
            ),
            log: Some(log::format(|lines| log::read(&MODULE, lines))),
            ..staged_grid::MODULE_KIND
        }),
        ..staged_grid::kind(&DESCRIPTOR, || Game::blank(StagedGrid(&MODULE)))
    },
    format: &GRID,
    table: Some(Table {
        title: "True?",
        entries: LIGHTS.len(),
        heading: |entry| Heading::of(LIGHTS[entry]),
        options: &[("true", "yes"), ("false", "no")],
        presses: &[0, 1],
    }),
    has_clear: true,
    has_marks: true,
    ant: None,
    next_paint: None,
    guide: "Note which rules are true, make the colours black or white, then do Life.",
    generate,
    solve: stage_rules::solve,
    film: film::film,
    warnings,
    inspect: life_simple::inspect,
    command: life_simple::command,
};

const LADDER: &[Lesson] = &[
    Lesson {
        slug: "life",
        name: Some("A Life step"),
        kind: Some(&life_simple::MODULE.kind),
        ..Lesson::GUIDED
    },
    Lesson {
        slug: "colours",
        name: Some("The colours"),
        goal: Some(
            "Look up each colour in Rules. A steady cell turns white if its colour's rule is true, \
             and black if not. One that flashes with black does the opposite. For two colours, \
             Rules says which colour they count as.",
        ),
        part: Part::Stages(0, 1),
        ..Lesson::GUIDED
    },
    Lesson::WHOLE,
    Lesson::ON_MODULE,
];

const KEYS: KeyList = &[
    ("W, K", "A white or a black cell, then move on"),
    (".", "In Read: a coloured cell, then move on"),
    ("B2=NK", "In Read: B2 flashes brown and black"),
    ("Backspace", "Take back the last key or cell"),
    ("X, right-click", "Mark a cell to be flipped"),
];

/// Bob's answer needs none of the edgework that the colours may still lack.
fn warnings(setup: &Setup, edgework: &Edgework) -> Vec<String> {
    let mut warnings = life_simple::warnings(setup, edgework);
    if has_bob(edgework) && stage_rules::solve(setup, edgework).is_err() {
        warnings.push(words::BOB.into());
    }
    warnings
}

fn generate(edgework: &mut Edgework, random: &mut Random) -> Setup {
    let puzzle = Puzzle::draw(edgework, random);
    let mut cells = shades(puzzle.white());
    let paint = |color: Color| LIGHTS[color as usize];
    for &(cell, light) in puzzle.lights() {
        cells[cell.index()] = match light {
            Light::Steady(color) => Face::steady(paint(color)),
            Light::WithBlack(color) => Face(paint(color), Paint::Black),
            Light::Pair(first, second) => Face(paint(first), paint(second)),
        };
    }
    Setup {
        cells,
        number: None,
    }
}
