//! The film of The Rule: the number makes a table, and each row drops out of that.

use super::stage_rules::shortcut_of;
use crate::puzzle::film::props::{CELLS, FOCUS};
use crate::puzzle::film::{Director, Film};
use crate::puzzle::help::Advice;
use crate::puzzle::staged_grid::StagedSolution;
use crate::puzzles::filming::rule::{self, FRAME, Match, NUMBER, NUMBER_AT, ROWS, Table};
use solver::edgework::Edgework;
use solver::puzzles::crule::{Known, Rule};
use solver::text::grid::{Face, Paint, Setup};

/// How many cells are matched one by one.
const SLOW_CELLS: usize = 3;

pub(super) fn film(setup: &Setup, _: &Edgework, solution: &StagedSolution) -> Option<Film> {
    let number = setup.number?;
    let table = Table {
        rule: Rule(number),
        on: Paint::Black,
        off: Paint::White,
    };
    let is_black = |cell: usize| solution.answer()[cell] == Face::BLACK;
    let mut known: Known = ROWS.row(0).map(|cell| Some(is_black(cell))).collect();

    let mut director = Director::new(FRAME, "A number and a top row. Three rows grow from them.");
    rule::add_row_numbers(&mut director);
    director.put(NUMBER, rule::display(number), NUMBER_AT);
    for cell in 0..ROWS.area() {
        let prop = rule::tile(cell, table.paint(known.get(cell)));
        director.put((CELLS, cell), prop, ROWS.centre(cell));
    }

    let caption =
        format!("{number} is {number:04b} in binary. Its bits fill the table, with 1 for black.");
    table.drop_bits(director.step("The table", caption), true);
    for entry in (0..4).filter_map(|entry| solution.rules.entry(entry)) {
        director.explain(Advice::plain(entry.reason));
    }

    let found = |cell| Match {
        cell,
        is_on: is_black(cell),
        child: cell,
    };
    let mut first = ROWS.row(1).start;
    for cell in first..first + SLOW_CELLS {
        table.match_slowly(director.step("Row 2", rule::MATCHING), known, found(cell));
        director.explain(solution.reason(0, cell));
        known.set(cell, Some(is_black(cell)));
    }
    first += SLOW_CELLS;
    for row in 1..ROWS.height() {
        let run: Vec<_> = (first..ROWS.row(row).end).map(found).collect();
        let caption = format!("{}.", shortcut_of(table.rule));
        director
            .step(&format!("Row {}", row + 1), caption)
            .quick(2000);
        table.match_all(&mut director, known, &run);
        for &Match { cell, is_on, .. } in &run {
            director.explain(solution.reason(row - 1, cell));
            known.set(cell, Some(is_on));
        }
        first += run.len();
    }
    Some(director.finish("Press the black cells of the three lower rows.", &[FOCUS]))
}
