//! The answer as presses for the defuser, from where the module stands.

use super::module::GridModule;
use super::position::StagedGrid;
use super::solution::StagedSolution;
use crate::puzzle::Position;
use crate::puzzle::explanation::Answer;
use crate::puzzle::help::Spot;
use crate::puzzle::read_back::{Line, Press, TwitchCommand, presses_of};
use crate::puzzle::scratch::MARKS_LEFT;
use solver::text::grid::{Face, Grid, differences};
use solver::text::prose::{capitalised, join};

/// Clear's number in a [`Press`]. A module with Clear has no palette to number its buttons by.
pub(crate) const CLEAR: usize = 0;

/// What stands on the real module, once the defuser has made some presses.
#[derive(Clone)]
pub(super) struct RealModule<'a> {
    module: &'a GridModule,
    start: &'a [Face],
    grid: Grid,
    brush: Face,
    /// Whether anything has been pressed since the entry was last as it started.
    is_touched: bool,
    is_lost: bool,
    /// The entry that was last submitted, and whether it was touched.
    submitted: Option<(Grid, bool)>,
}

impl<'a> RealModule<'a> {
    pub(super) fn after(module: &'a GridModule, start: &'a [Face], pressed: &[Press]) -> Self {
        let mut standing = Self {
            module,
            start,
            grid: start.to_vec(),
            brush: module.format.empty(),
            is_touched: false,
            is_lost: false,
            submitted: None,
        };
        for &press in pressed {
            standing.take(press);
        }
        standing
    }

    fn take(&mut self, press: Press) {
        let module = self.module;
        match press {
            Press::Spot(cell) if module.free_cells().contains(&cell) => {
                self.grid[cell] = if module.format.flips() {
                    self.grid[cell].flipped()
                } else {
                    self.brush
                };
                self.is_touched = true;
            }
            Press::Button(CLEAR) if module.has_clear => {
                self.grid.fill(module.format.empty());
                self.is_touched = true;
                self.is_lost = false;
            }
            Press::Button(paint) => {
                self.brush = module
                    .format
                    .palette
                    .get(paint)
                    .map_or(self.brush, |&paint| Face::steady(paint))
            }
            Press::Lost => {
                self.is_touched = true;
                self.is_lost = true;
            }
            // A Submit that there is anything to say after was a strike, which wipes the entry.
            Press::Submit => {
                self.submitted = Some((self.grid.clone(), self.is_touched));
                self.take(Press::Restart);
            }
            Press::Restart => {
                self.grid = self.start.to_vec();
                self.is_touched = false;
                self.is_lost = false;
            }
            Press::Spot(_) | Press::Strike => {}
        }
    }

    /// Whether the last Submit was of something that this puzzle would have passed.
    pub(super) fn has_just_refused(&self, solution: &StagedSolution) -> bool {
        let is_right = |(grid, is_touched): &(Grid, bool)| {
            grid == solution.answer() || (solution.rules.passes_untouched() && !is_touched)
        };
        self.submitted.as_ref().is_some_and(is_right)
    }

    /// What to say in place of a read-back, if a strike on this grid has drawn another puzzle.
    fn call_for_new_puzzle(&self, grid: &[Face]) -> Option<Answer> {
        let was_refused = self
            .submitted
            .as_ref()
            .is_some_and(|(submitted, _)| submitted == grid);
        (self.module.kind.is_new_after_strike() && was_refused).then(|| {
            Answer::plain(
                self.module.answer_text(grid),
                vec![Line::new("Read me the new puzzle.", Vec::new())],
                TwitchCommand::Withheld("No command until you enter the new puzzle."),
            )
        })
    }

    pub(super) fn answer_with(self, grid: &[Face]) -> Answer {
        self.call_for_new_puzzle(grid).unwrap_or_else(|| {
            let command = (self.module.command)((!self.is_lost).then_some(&self.grid), grid);
            Answer::plain(self.module.answer_text(grid), self.lines_to(grid), command)
        })
    }

    /// For a module that passes as it stands.
    pub(super) fn answer_to_leave_it(&self) -> Answer {
        let reset = self
            .is_touched
            .then(|| Line::new("Press Reset.", vec![Press::Restart]));
        let lines: Vec<_> = reset.into_iter().chain([submit()]).collect();
        let text = if self.is_touched {
            "reset submit"
        } else {
            "submit"
        };
        let command = TwitchCommand::Repeatable(vec![Line::new(text, presses_of(&lines))]);
        Answer::plain("submit".into(), lines, command)
    }

    pub(super) fn lines_to(mut self, answer: &[Face]) -> Vec<Line> {
        let module = self.module;
        let mut lines = Vec::from_iter(self.fresh_start(answer));
        for &press in lines.iter().flat_map(|line| &line.presses) {
            self.take(press);
        }
        let cells = differences(&self.grid, answer);
        if module.format.flips() {
            let flips = |row: &[Spot]| {
                Line::new(
                    format!("Flip {}", module.format.layout.in_row(row)),
                    presses(row),
                )
            };
            lines.extend(module.format.layout.by_rows(&cells).map(flips));
        } else {
            lines.extend(
                (0..module.format.palette.len())
                    .filter_map(|paint| self.painting(paint, &cells, answer)),
            );
        }
        lines.push(submit());
        lines
    }

    /// What a press makes of a flashing cell is down to its timing, so those are always cleared.
    fn fresh_start(&self, answer: &[Face]) -> Option<Line> {
        let empty = self.module.format.empty();
        if !self.module.has_clear {
            let text = format!("Set every cell you can press to {}.", empty.name());
            return self.is_lost.then(|| Line::new(text, vec![Press::Restart]));
        }
        let from_clear = 1 + answer.iter().filter(|&&face| face != empty).count();
        let is_needed = self.is_lost || self.grid.iter().any(|face| !face.is_shade());
        let is_quicker = from_clear <= differences(&self.grid, answer).len();
        (is_needed || is_quicker).then(|| Line::new("Press Clear.", vec![Press::Button(CLEAR)]))
    }

    /// "Red: B4 · A5", for the paint at a place in the palette.
    fn painting(&self, place: usize, cells: &[Spot], answer: &[Face]) -> Option<Line> {
        let layout = self.module.format.layout;
        let paint = self.module.format.palette[place];
        let cells: Vec<_> = cells
            .iter()
            .copied()
            .filter(|&cell| answer[cell].0 == paint)
            .collect();
        let name = if place == 0 { "unpaint" } else { paint.name() };
        let rows = join(layout.by_rows(&cells).map(|row| layout.in_row(row)), " · ");
        let all = [vec![Press::Button(place)], presses(&cells)].concat();
        (!cells.is_empty()).then(|| Line::new(format!("{}: {rows}", capitalised(name)), all))
    }
}

pub(super) fn of_work(position: &Position<StagedGrid>) -> Result<Answer, String> {
    let module = position.module();
    let scratch = position.scratch();
    let start = module.format.start(&position.setup.cells);
    let standing = RealModule::after(module, &start, position.pressed);
    let is_colored = |&cell: &Spot| module.format.flips() && !scratch.grid[cell].is_shade();
    match module.free_cells().find(is_colored) {
        _ if !scratch.marks.is_empty() => Err(MARKS_LEFT.into()),
        // Game of Life Cruel is submitted untouched on a Bob bomb.
        Some(_) if position.work.is_untouched() => Ok(standing.answer_to_leave_it()),
        Some(cell) => Err(format!(
            "{} is still coloured. Make it black or white.",
            module.format.layout.name(cell)
        )),
        None => Ok(standing.answer_with(&scratch.grid)),
    }
}

fn presses(cells: &[Spot]) -> Vec<Press> {
    cells.iter().copied().map(Press::Spot).collect()
}

fn submit() -> Line {
    Line::new("Submit.", vec![Press::Submit])
}
