//! Someone who slips once, and then follows the rules faithfully.

use rand::seq::SliceRandom;

use super::{solution, some_of_each};
use crate::puzzle::course::{Course, Review, Sight};
use crate::puzzle::help::Spot;
use crate::puzzle::scratch::Scratch;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzle::staged_grid::solution::StagedSolution;
use solver::random::seeded;
use solver::text::grid::{Grid, differences};

/// How the stages are worked.
#[derive(Clone, Copy, Debug)]
enum Habit {
    /// By marks and Apply marks, each in an order that the seed gives.
    Marks(u64),
    /// The same, but only where the cells change together.
    MarksForLife(u64),
    /// By flips alone, in reading order.
    Flips,
}

/// The work after each move. `slip` is a stage, and a cell that it leaves the wrong way.
fn play(solution: &StagedSolution, slip: Option<(usize, Spot)>, habit: Habit) -> Vec<Sight<Grid>> {
    let sight = |board: &Grid, marks| Sight {
        board: board.clone(),
        marks,
        is_returned_to: false,
    };
    let mut grid = solution.start().to_vec();
    let mut sights = vec![sight(&grid, 0)];
    for stage in 0..solution.stages() {
        let mut after = solution.rules.apply(stage, &grid);
        if let Some((_, cell)) = slip.filter(|&(at, _)| at == stage) {
            after[cell] = after[cell].flipped();
        }
        let mut cells = differences(&grid, &after);
        // Faithful work out of order can look as if it had gone past a cell.
        if let (Some(_), Habit::Marks(seed) | Habit::MarksForLife(seed)) = (slip, habit) {
            cells.shuffle(&mut seeded(seed));
        }
        let has_marks = match habit {
            Habit::Marks(_) => true,
            Habit::MarksForLife(_) => solution.is_at_once(stage),
            Habit::Flips => false,
        };
        for (made, cell) in (1..).zip(cells) {
            grid[cell] = after[cell];
            sights.push(sight(&grid, if has_marks { made } else { 0 }));
        }
        sights.push(sight(&grid, 0));
    }
    sights
}

#[derive(Debug, Default)]
struct Tally {
    slips: usize,
    /// Those whose every move is also one of a slip in a later stage.
    twins: usize,
    untold: usize,
}

/// Tries each cell of each stage as the wrong one, under each habit.
pub(crate) fn check_slips(puzzles: impl Iterator<Item = StagedSolution>) {
    let mut tally = Tally::default();
    for (seed, solution) in (0..).zip(puzzles) {
        for habit in [Habit::Marks(seed), Habit::MarksForLife(seed), Habit::Flips] {
            let faithful = play(&solution, None, habit);
            for end in 1..=faithful.len() {
                let slip = Review::of(&solution, faithful[..end].to_vec()).slip;
                assert!(slip.is_none(), "blamed after {end} moves");
            }
            for stage in 0..solution.stages() {
                for &cell in &solution.stage(stage).cells {
                    try_slip(&solution, (stage, cell), habit, &mut tally);
                }
            }
        }
    }
    assert!(tally.slips > 3000 && tally.untold == 0, "{tally:?}");
    assert!(100 * tally.twins < tally.slips, "{tally:?}");
}

fn try_slip(solution: &StagedSolution, slip: (usize, Spot), habit: Habit, tally: &mut Tally) {
    let sights = play(solution, Some(slip), habit);
    let grid = sights.last().unwrap().board.clone();
    if grid == solution.answer() {
        return;
    }
    tally.slips += 1;
    let review = Review::of(solution, sights.clone());
    let marks = Vec::new();
    // With no move after it, a missed cell is named as the one that is left.
    let verdict = solution.verdict(&review, &Scratch { grid, marks });
    let Some(named) = verdict.subject else {
        tally.untold += 1;
        return;
    };
    let blamed = review.slip.map_or(review.stage, |slip| slip.stage);
    let back = review.slip.and_then(|slip| slip.before);
    assert!(solution.holds(blamed, &sights[back.unwrap_or(sights.len() - 1)].board));
    if (blamed, named) != slip {
        // Only a stage that was right on the board, with no mark to show otherwise, is passed over.
        let is_right_end = |sight: &Sight<Grid>| solution.ends_with(slip.0, &sight.board);
        let twin = play(solution, Some((blamed, named)), habit);
        let context = format!("{slip:?} {habit:?}: {}", verdict.text);

        assert!(!matches!(habit, Habit::Marks(_)), "{context}");
        assert!(
            blamed > slip.0 && sights.iter().any(is_right_end),
            "{context}"
        );
        assert_eq!(
            twin.last().unwrap().board,
            sights.last().unwrap().board,
            "{context}"
        );
        tally.twins += 1;
    }
}

#[test]
fn every_wrong_cell_that_changes_the_outcome_is_named() {
    check_slips(some_of_each(30).filter_map(|case| {
        let workspace = case.workspace();
        let module = workspace.position::<StagedGrid>().module();
        module.format.flips().then(|| solution(&workspace))
    }));
}
