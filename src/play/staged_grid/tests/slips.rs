//! Someone who slips once, and then follows the rules faithfully.

use rand::seq::SliceRandom;

use super::{some_of_each, way};
use crate::play::course::Course;
use crate::play::help::Spot;
use crate::play::staged_grid::{Coach, Face, Grid, Layout, Scratch, StagedGrid, Way, differences};
use crate::solver::random::{Random, seeded};

/// The grid after each move. `slip` is a stage, and a cell with the wrong face that it ends with.
fn play(
    way: &Way,
    slip: Option<(usize, Spot, Face)>,
    mut shuffle: Option<&mut Random>,
) -> Vec<Grid> {
    let mut grids = vec![way.start().to_vec()];
    for stage in 0..way.stages() {
        let mut grid = grids.last().unwrap().clone();
        let mut after = way.working.apply(stage, &grid);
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

fn coach<'a>(way: &'a Way, layout: Layout, grids: &[Grid]) -> Coach<'a> {
    let scratch = |grid: &Grid| Scratch {
        grid: grid.clone(),
        marks: Vec::new(),
    };
    Coach::new(way, layout, grids.iter().map(scratch).collect())
}

/// Tries each cell of each stage as the wrong one, in reading order and in any order.
pub(in crate::play) fn check_slips(puzzles: impl Iterator<Item = (Way, Layout)>) {
    let counts: Vec<_> = (0..)
        .zip(puzzles)
        .map(|(seed, (way, layout))| try_slips(&way, layout, seed))
        .collect();
    let [slips, twins] = [0, 1].map(|place| counts.iter().map(|both| both[place]).sum::<usize>());
    assert!(slips > 3000 && 100 * twins < slips, "{twins} of {slips}");
}

/// How many slips changed the outcome, and how many of those were taken for a twin.
fn try_slips(way: &Way, layout: Layout, seed: u64) -> [usize; 2] {
    let faithful = play(way, None, None);
    for end in 1..=faithful.len() {
        assert!(
            coach(way, layout, &faithful[..end]).review.slip.is_none(),
            "blamed after {end} moves"
        );
    }
    let (mut random, mut slips, mut twins) = (seeded(seed), 0, 0);
    for stage in 0..way.stages() {
        for &cell in &way.stage(stage).cells {
            let slip = Some((stage, cell, way.grids[stage + 1][cell].flipped()));
            for grids in [play(way, slip, None), play(way, slip, Some(&mut random))] {
                if grids.last().unwrap() == way.answer() {
                    continue;
                }
                // With no move after it, a missed cell is named as the one that is left.
                let verdict = coach(way, layout, &grids).verdict();
                let named = verdict.subject.expect(&verdict.text);
                if named != cell {
                    // Another slip can make the very same moves, and nothing then tells them apart.
                    let is_twin = |stage: usize| {
                        let face = way.grids[stage + 1][named].flipped();
                        play(way, Some((stage, named, face)), None).last() == grids.last()
                    };
                    assert!((0..way.stages()).any(is_twin), "{}", verdict.text);
                    twins += 1;
                }
                slips += 1;
            }
        }
    }
    [slips, twins]
}

#[test]
fn every_wrong_cell_that_changes_the_outcome_is_named() {
    check_slips(some_of_each(30).filter_map(|case| {
        let session = case.session();
        let module = session.position::<StagedGrid>().unwrap().module();
        module.flips().then(|| (way(&session), module.layout))
    }));
}
