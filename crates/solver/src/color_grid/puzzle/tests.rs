//! Hints and generated puzzles.

use super::deduce::Elimination;
use super::forced::Forced;
use super::*;
use crate::color_grid::{Ban, Checker, Closure, Color, Grid, Rules};

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn read(rules: &str, grid: &str) -> (Rules, Grid) {
    let rules = rules.parse().unwrap();
    let grid = Grid::parse(&rules, grid).unwrap();
    (rules, grid)
}

/// Counts by plain backtracking over the checker's open colours, sharing nothing with the searches.
fn count_solutions(rules: &Rules, grid: &mut Grid) -> usize {
    let mut fewest: Option<(usize, Vec<Color>)> = None;
    let checker = Checker::new(rules, grid);
    for cell in (0..grid.cells().len()).filter(|&cell| grid.get(cell).is_none()) {
        let colors: Vec<Color> = checker.open_colors(cell).iter().collect();
        if fewest
            .as_ref()
            .is_none_or(|(_, others)| colors.len() < others.len())
        {
            fewest = Some((cell, colors));
        }
    }
    let Some((cell, colors)) = fewest else {
        return checker.is_solved().into();
    };
    let mut count = 0;
    for color in colors {
        grid.set(cell, Some(color));
        count += count_solutions(rules, grid);
    }
    grid.set(cell, None);
    count
}

#[test]
fn each_closed_color_has_its_reason() {
    let (rules, grid) = read("2x6 R B:c Y rows", "RR.... ...B..");
    let [red, blue, yellow] = ['R', 'B', 'Y'].map(|letter| rules.color_of(letter).unwrap());
    let closed = |color, closure| Elimination {
        cell: 2,
        color,
        cause: Cause::Closed(closure),
    };
    let expected = Deduction {
        forced: Forced {
            cell: 2,
            color: yellow,
            reason: Reason::LastColor,
        },
        eliminations: vec![
            closed(red, Closure::QuotaMet { group: 0 }),
            closed(
                blue,
                Closure::Banned {
                    ban: Ban::Corner,
                    neighbor: 9,
                },
            ),
        ],
    };

    assert_eq!(hint(&rules, &grid), Some(expected));
}

#[test]
fn the_last_cell_that_can_join_an_island_must() {
    let (rules, grid) = read("2x2 A:i B", "AB .A");
    let [island, other] = ['A', 'B'].map(|letter| rules.color_of(letter).unwrap());
    let checker = Checker::new(&rules, &grid);
    assert_eq!(
        checker.closure(2, other),
        Some(Closure::Bridge {
            color: island,
            cells: [3, 0]
        })
    );
    assert_eq!(checker.open_colors(2).single(), Some(island));
}

#[test]
fn an_empty_grid_has_no_hint() {
    let (rules, grid) = read(PUZZLE_RULES[0], "");
    assert_eq!(hint(&rules, &grid), None);
}

#[test]
fn puzzles_have_one_solution_which_hints_of_their_difficulty_reach() {
    for text in PUZZLE_RULES {
        let rules: Rules = text.parse().unwrap();
        for (level, seed) in LEVELS
            .into_iter()
            .flat_map(|level| [(level, 1), (level, 2)])
        {
            let puzzle = Puzzle::generate(&rules, level, seed).unwrap();
            assert_eq!(puzzle.difficulty, level, "{text}");
            assert_eq!(
                count_solutions(&rules, &mut puzzle.givens.clone()),
                1,
                "{text}"
            );

            let chain = deductions(&rules, &puzzle.givens);
            assert_eq!(chain.iter().map(difficulty).max(), Some(level), "{text}");
            let mut grid = puzzle.givens;
            for deduction in chain {
                assert_is_complete(&rules, &grid, &deduction);
                for Elimination { cell, color, .. } in deduction.eliminations {
                    assert_ne!(puzzle.solution.get(cell), Some(color));
                }
                grid.set(deduction.forced.cell, Some(deduction.forced.color));
            }
            assert_eq!(grid, puzzle.solution);
        }
    }
}

fn difficulty(deduction: &Deduction) -> Difficulty {
    let looks_ahead = deduction
        .eliminations
        .iter()
        .any(|step| matches!(step.cause, Cause::Cramps { .. }));
    match deduction.forced.reason {
        _ if looks_ahead => Difficulty::Hard,
        Reason::LastColor => Difficulty::Easy,
        Reason::LastPlaces { .. } => Difficulty::Medium,
    }
}

/// The eliminations leave nothing but the conclusion.
fn assert_is_complete(rules: &Rules, grid: &Grid, deduction: &Deduction) {
    let Forced { color, reason, .. } = deduction.forced;
    let checker = Checker::new(rules, grid);
    let needed = match reason {
        Reason::LastColor => rules.colors().len() - 1,
        Reason::LastPlaces { group } => {
            let members = &checker.groups().all()[group];
            let empty = members
                .cells()
                .filter(|&cell| grid.get(cell).is_none())
                .count();
            empty - (members.quota(color) - checker.count(group, color))
        }
    };
    assert_eq!(deduction.eliminations.len(), needed);
}

#[test]
fn a_seed_gives_one_puzzle() {
    let rules = PUZZLE_RULES[1].parse().unwrap();
    let puzzle = |seed| Puzzle::generate(&rules, Difficulty::Medium, seed);
    assert_eq!(puzzle(1), puzzle(1));
    assert_ne!(puzzle(1), puzzle(2));
}

#[test]
fn unsuitable_rules_give_an_easier_puzzle_or_none() {
    let hard = |text: &str| Puzzle::generate(&text.parse().unwrap(), Difficulty::Hard, 1);
    assert_eq!(hard("1x2 A B rows").unwrap().difficulty, Difficulty::Easy);
    assert_eq!(hard("grid-2213"), None);
    assert_eq!(
        hard("4x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings"),
        None
    );
}
