//! The film of Game of Life Simple, which is also the second half of Cruel's.

use crate::puzzle::board::{Rect, Shape, centre};
use crate::puzzle::film::props::{Legend, ORIGIN, SCENERY, name_of, tile};
use crate::puzzle::film::{Director, Film, Prop};
use crate::puzzle::staged_grid::StagedSolution;
use crate::puzzles::filming::life::{COUNTING, Life};
use solver::edgework::Edgework;
use solver::puzzles::life_simple::Cell;
use solver::text::grid::{Face, Setup, whites};

const FRAME: Rect = Rect {
    x: -115,
    y: -115,
    width: 985,
    height: 890,
};
/// The column beside the grid.
pub(crate) const SIDE_LEGEND: Legend = Legend {
    first: (715, 125),
    stride: (0, 150),
    percent: 160,
};
pub(crate) const ENDING: &str = "This is the grid to submit.";

pub(super) fn film(_: &Setup, _: &Edgework, solution: &StagedSolution) -> Option<Film> {
    let mut director = set_out(solution.start(), "A grid of black and white cells.");
    live(&mut director, solution.start(), solution.answer(), 3);
    Some(director.finish(ENDING, &[]))
}

pub(crate) fn set_out(grid: &[Face], caption: &str) -> Director {
    let mut director = Director::new(FRAME, caption);
    let labels = Shape::coordinates(6, 8, 80).map(|label| label.scaled(130));
    director.put(SCENERY, Prop::of(labels), ORIGIN);
    for (cell, face) in Cell::all().zip(grid) {
        director.put(name_of(cell), tile(cell, face.0), centre(cell));
    }
    director
}

pub(crate) fn live(director: &mut Director, before: &[Face], after: &[Face], samples: usize) {
    let life = Life {
        title: "Life",
        before: whites(before),
        after: whites(after),
        cells: Cell::all().collect(),
        neighbours: &Cell::neighbours,
        legend: SIDE_LEGEND,
    };
    director.step(life.title, COUNTING);
    life.teach(director, samples);
}
