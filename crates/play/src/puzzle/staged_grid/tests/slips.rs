//! Someone who slips once, and then follows the rules faithfully.

use rand::seq::SliceRandom;

use super::{solution, some_of_each};
use crate::puzzle::course::{Course, Review};
use crate::puzzle::help::{Spot, Tone};
use crate::puzzle::scratch::Scratch;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzle::staged_grid::solution::StagedSolution;
use solver::random::{Random, seeded};
use solver::text::grid::{Face, Grid, differences};

/// The grid after each move. `slip` is a stage, and a cell with the wrong face that it ends with.
fn play(
    solution: &StagedSolution,
    slip: Option<(usize, Spot, Face)>,
    mut shuffle: Option<&mut Random>,
) -> Vec<Grid> {
    let mut grids = vec![solution.start().to_vec()];
    for stage in 0..solution.stages() {
        let mut grid = grids.last().unwrap().clone();
        let mut after = solution.rules.apply(stage, &grid);
        if let Some((_, cell, face)) = slip.filter(|&(at, _, _)| at == stage) {
            after[cell] = face;
        }
        let mut cells = differences(&grid, &after);
        if let Some(random) = &mut shuffle {
            cells.shuffle(random);
        }
        for cell in cells {
            grid[cell] = after[cell];
            grids.push(grid.clone());
        }
    }
    grids
}

fn scratch(grid: &Grid) -> Scratch {
    Scratch {
        grid: grid.clone(),
        marks: Vec::new(),
    }
}

/// The slips that changed the outcome, and those of them that were taken for a twin.
#[derive(Debug, Default)]
struct Tally {
    slips: usize,
    other_cell: usize,
    other_stage: usize,
}

/// Tries each cell of each stage as the wrong one, in reading order and in any order.
pub(crate) fn check_slips(puzzles: impl Iterator<Item = StagedSolution>) {
    let mut tally = Tally::default();
    for (seed, solution) in (0..).zip(puzzles) {
        try_slips(&solution, seed, &mut tally);
    }
    assert!(tally.slips > 3000, "{tally:?}");
    assert!(100 * tally.other_cell < tally.slips, "{tally:?}");
    assert!(50 * tally.other_stage < tally.slips, "{tally:?}");
}

fn try_slips(solution: &StagedSolution, seed: u64, tally: &mut Tally) {
    let faithful = play(solution, None, None);
    for end in 1..=faithful.len() {
        assert!(
            Review::of(solution, faithful[..end].to_vec())
                .slip
                .is_none(),
            "blamed after {end} moves"
        );
    }
    let mut random = seeded(seed);
    for stage in 0..solution.stages() {
        for &cell in &solution.stage(stage).cells {
            let slip = Some((stage, cell, solution.grids[stage + 1][cell].flipped()));
            for grids in [
                play(solution, slip, None),
                play(solution, slip, Some(&mut random)),
            ] {
                if grids.last().unwrap() == solution.answer() {
                    continue;
                }
                // With no move after it, a missed cell is named as the one that is left.
                let review = Review::of(solution, grids.clone());
                let verdict = solution.verdict(&review, &scratch(grids.last().unwrap()));
                let named = verdict.subject.expect(&verdict.text);
                let slip = review.slip;
                let blamed = slip.map_or(review.stage, |slip| slip.stage);
                assert_eq!(verdict.tone == Tone::Mistake, slip.is_some());
                let back = slip.and_then(|slip| slip.before).unwrap_or(grids.len() - 1);
                assert!(solution.holds(blamed, &grids[back]), "{}", verdict.text);
                if (blamed, named) != (stage, cell) {
                    // Another slip can leave the very same work, and nothing tells them apart.
                    let twin = (blamed, named, solution.grids[blamed + 1][named].flipped());
                    let twin = play(solution, Some(twin), None);
                    assert_eq!(twin.last(), grids.last(), "{}", verdict.text);
                    tally.other_cell += usize::from(named != cell);
                    tally.other_stage += usize::from(named == cell);
                }
                tally.slips += 1;
            }
        }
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
