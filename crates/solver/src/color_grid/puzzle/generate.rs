//! Small puzzles with one solution, made by taking cells out of a full grid.

use rand::RngExt;

use super::deduce::{Difficulty, forced_cells};
use super::forced::Forced;
use crate::color_grid::board::Board;
use crate::color_grid::complete::{CompleteSearch, Outcome};
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::random::{Random, seeded, take_any};

/// Rules that make good puzzles of every difficulty, smallest first.
pub const PUZZLE_RULES: [&str; 4] = [
    "6x6 R:hv Y:hv B:hv rows columns blocks=2x3",
    "8x8 R:c Y:c B:c P:c rows columns blocks=4x4",
    "8x8 R:hc Y:hc B:vc P:vc rows columns",
    "8x12 R:hv Y:hv B:hv P:hv rows columns blocks=4x3",
];
/// The most cells that a puzzle may have.
pub const MAX_PUZZLE_CELLS: usize = 144;

const TRIES: usize = 24;
const SEARCH_BUDGET: u64 = 20_000_000;

/// Givens with exactly one solution, which deductions reach without a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The cells that the player starts with.
    pub givens: Grid,
    pub(crate) solution: Grid,
    /// The hardest kind of deduction that it needs.
    pub(crate) difficulty: Difficulty,
}

impl Puzzle {
    /// A puzzle of the difficulty, or an easier one if the rules do not yield that.
    ///
    /// `None` for a layout, over [`MAX_PUZZLE_CELLS`] cells, or no grid that is quick to find.
    pub fn generate(rules: &Rules, wish: Difficulty, seed: u64) -> Option<Self> {
        if rules.size().area() > MAX_PUZZLE_CELLS || rules.is_layout() {
            return None;
        }
        let mut random = seeded(seed);
        // On grids this small the complete search is the quicker of the two.
        let mut search = CompleteSearch::new(rules, &Grid::empty(rules), random.random());
        let Outcome::Found(solution) = search.step(SEARCH_BUDGET) else {
            return None;
        };
        let mut hardest: Option<Self> = None;
        for _ in 0..TRIES {
            let puzzle = Self::carve(rules, &solution, wish, &mut random);
            let difficulty = puzzle.difficulty;
            if hardest
                .as_ref()
                .is_none_or(|other| difficulty > other.difficulty)
            {
                hardest = Some(puzzle);
            }
            if difficulty == wish {
                break;
            }
        }
        hardest.filter(|puzzle| {
            CompleteSearch::new(rules, &puzzle.givens, seed).count(2, SEARCH_BUDGET) == Some(1)
        })
    }

    /// Takes out, in random order, each cell that deductions up to `hardest` would put back.
    fn carve(rules: &Rules, solution: &Grid, hardest: Difficulty, random: &mut Random) -> Self {
        let mut board = Board::new(rules, solution);
        let mut untried: Vec<usize> = (0..rules.size().area()).collect();
        while !untried.is_empty() {
            let cell = take_any(&mut untried, random);
            let mut carved = board.clone();
            carved.erase(cell);
            // With this cell back the rest follows as before, so there is no need to go on.
            if deduces(carved.clone(), hardest, &|grid| grid.get(cell).is_some()) {
                board = carved;
            }
        }
        let givens = board.grid().clone();
        Self {
            difficulty: Self::grade(rules, &givens),
            givens,
            solution: solution.clone(),
        }
    }

    /// The easiest level whose deductions fill the grid, or the hardest if none does.
    pub fn grade(rules: &Rules, givens: &Grid) -> Difficulty {
        let suffices = |&level: &_| deduces(Board::new(rules, givens), level, &Grid::is_full);
        [Difficulty::Easy, Difficulty::Medium]
            .into_iter()
            .find(suffices)
            .unwrap_or(Difficulty::Hard)
    }
}

fn deduces(mut board: Board, hardest: Difficulty, is_goal: &dyn Fn(&Grid) -> bool) -> bool {
    while !is_goal(board.grid()) {
        let forced = forced_cells(&mut board, hardest);
        if forced.is_empty() {
            return false;
        }
        for Forced { cell, color, .. } in forced {
            board.fill(cell, color);
        }
    }
    true
}
