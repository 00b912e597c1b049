//! The solver and the checker against the real module, and against each other.

use serde_json::Value;

use super::diagnose::Mishearing;
use super::{CELLS, Channel, Color, Grid, Puzzle, Solutions, Symbol};
use crate::bomb::Serial;
use crate::cases::{cases, words};
use crate::random::seeded;

fn colors(rows: &Value) -> [Option<Color>; CELLS] {
    let letters = words(rows).replace(' ', "");
    letters
        .chars()
        .map(Color::from_letter)
        .collect::<Vec<_>>()
        .try_into()
        .unwrap()
}

fn solve(case: &Value) -> Solutions {
    let symbol = |symbol: &Value| {
        let suit = |sign| "♤♧♢♡".chars().position(|own| own == sign).unwrap();
        let suits: Vec<_> = symbol["suits"]
            .as_str()
            .unwrap()
            .chars()
            .map(suit)
            .collect();
        (
            symbol["cell"].as_u64().unwrap() as usize,
            Symbol::of(suits[0], suits[1]),
        )
    };
    let symbols: Vec<_> = case["symbols"]
        .as_array()
        .unwrap()
        .iter()
        .map(symbol)
        .collect();
    let serial = case["serial"].as_str().unwrap().parse().unwrap();
    Puzzle::new(colors(&case["grid"]), &symbols)
        .unwrap()
        .solve(serial)
}

fn recorded() -> impl Iterator<Item = Solutions> {
    cases::<serde_json::Value>("the-crule")
        .into_iter()
        .map(|case| solve(&case))
}

fn every(solutions: &Solutions) -> impl Iterator<Item = Grid> {
    let first = solutions.quickest().unwrap();
    (0..solutions.count()).map(move |steps| solutions.after(first, steps))
}

#[test]
fn rules_and_counts_are_the_modules() {
    let cases = cases::<serde_json::Value>("the-crule");
    assert_eq!(cases.len(), 400);
    for case in cases {
        let solutions = solve(&case);
        for channel in Channel::ALL {
            assert_eq!(
                solutions.rules[channel as usize].0,
                case["rules"][channel.name()]
            );
        }
        assert_eq!(solutions.count(), case["solution_count"]);
        assert!(solutions.accepts(&Grid::new(
            colors(&case["module_solution"]).map(Option::unwrap)
        )));
        assert!(solutions.accepts(&solutions.quickest().unwrap()));
    }
}

#[test]
fn the_checker_agrees_with_the_solver_one_cell_off() {
    let mut verdicts = [0; 2];
    for solutions in recorded() {
        for (cell, color) in (0..CELLS).flat_map(|cell| Color::ALL.map(|color| (cell, color))) {
            let mut colors = solutions.quickest().unwrap().colors();
            if std::mem::replace(&mut colors[cell], color) != color {
                let grid = Grid::new(colors);
                let is_found = solutions
                    .channels
                    .iter()
                    .zip(grid.0)
                    .all(|(all, on)| all.contains(&on));
                assert_eq!(solutions.accepts(&grid), is_found, "{grid}");
                verdicts[usize::from(is_found)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100));
}

#[test]
fn stepping_visits_every_solution_and_none_is_quicker() {
    for solutions in recorded().filter(|solutions| solutions.count() < 3000) {
        let free = |grid: Grid| grid.colors().into_iter().zip(solutions.puzzle.givens);
        let changes = |grid| {
            Color::ALL
                .iter()
                .filter(|&&color| free(grid).any(|cell| cell == (color, None)))
                .count()
        };
        let quickest = solutions.quickest().unwrap();
        assert_eq!(
            every(&solutions).map(changes).min(),
            Some(changes(quickest))
        );
        let distinct: std::collections::HashSet<_> = every(&solutions).map(|grid| grid.0).collect();
        assert_eq!(distinct.len(), solutions.count());
        for cell in 0..CELLS {
            let is_same =
                every(&solutions).all(|grid| grid.colors()[cell] == quickest.colors()[cell]);
            assert_eq!(solutions.settled() >> cell & 1 == 1, is_same);
        }
    }
}

#[test]
fn a_misheard_cell_is_among_the_suspects() {
    let mut contradictions = 0;
    for Solutions {
        mut puzzle, serial, ..
    } in recorded()
    {
        let is_plain = |cell: &usize| puzzle.symbols.iter().all(|(carrier, _)| carrier != cell);
        let cell = (0..CELLS)
            .filter(is_plain)
            .rfind(|&cell| puzzle.givens[cell].is_some())
            .unwrap();
        puzzle.givens[cell] = Color::ALL
            .into_iter()
            .find(|&other| Some(other) != puzzle.givens[cell]);
        let misheard = puzzle.solve(serial);
        if misheard.count() == 0 {
            contradictions += 1;
            assert!(misheard.mishearings().contains(&Mishearing::Cell(cell)));
        }
    }
    assert!(contradictions > 50);
}

#[test]
fn generated_puzzles_have_about_as_many_solutions_as_the_modules() {
    let mut random = seeded(1);
    let serial = Serial::draw(&mut random);
    let mut counts: Vec<_> = (0..4000)
        .map(|_| Puzzle::draw(serial, &mut random).solve(serial).count())
        .collect();
    counts.sort_unstable();
    assert!(
        counts[0] > 0 && (60..=90).contains(&counts[2000]),
        "median {}",
        counts[2000]
    );
    assert_eq!(
        Puzzle::draw_unique(serial, &mut random)
            .solve(serial)
            .count(),
        1
    );
}
