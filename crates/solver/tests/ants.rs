//! Game of Ants against the answers that the real module accepted.

#[path = "../../../tests/common/mod.rs"]
mod common;

use cellmate::solver::ants::{Ant, Departure, Puzzle, PuzzleError};
use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    grid: Vec<String>,
    ants: Vec<Ant>,
    rounds: Option<usize>,
    r#final: Option<Vec<String>>,
    final_ants: Option<Vec<String>>,
    exits: Option<Vec<String>>,
    tags: Vec<String>,
}

impl Case {
    fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.grid.join(" ").parse().unwrap(), self.ants.clone()).unwrap()
    }

    fn answer(&self) -> String {
        let exit = Some(vec!["exit".to_owned()]);
        let parts = [&self.r#final, &self.final_ants, &exit, &self.exits];
        parts.map(|part| part.clone().unwrap()).concat().join(" ")
    }

    fn is(&self, tag: &str) -> bool {
        self.tags.iter().any(|other| other == tag)
    }
}

fn solvable() -> Vec<Case> {
    let cases = common::cases("game-of-ants");
    assert_eq!(cases.len(), 600);
    cases
}

#[test]
fn every_answer_is_the_modules() {
    for case in solvable() {
        let solution = case.puzzle().solve().unwrap();
        let answers: Vec<_> = solution.answers().iter().map(ToString::to_string).collect();
        assert!(answers.contains(&case.answer()), "{:?}", case.puzzle());
        assert_eq!(
            answers.len(),
            if case.is("order-dependent") { 2 } else { 1 }
        );
        assert!(answers.is_sorted());
        assert_eq!(Some(solution.rounds()), case.rounds);
    }
}

#[test]
fn a_departure_is_named_exactly_when_it_decides() {
    for case in solvable() {
        let solution = case.puzzle().solve().unwrap();
        let named = |departure| solution.departures().contains(&departure);
        let two_answers = case.is("order-dependent");
        assert_eq!(named(Departure::HiddenOrder), two_answers);
        assert_eq!(
            named(Departure::BeyondEdge),
            two_answers || case.is("alias-changes-answer")
        );
        assert!(!named(Departure::MixedGroup) || case.is("mixed-group"));
        assert_eq!(
            !solution.departures().is_empty(),
            two_answers || case.is("plain-reading-differs")
        );
    }
}

#[test]
fn every_endless_puzzle_is_reported() {
    let cases: Vec<Case> = common::cases("game-of-ants-unsolvable");
    assert_eq!(cases.len(), 20);
    for case in cases {
        assert_eq!(case.puzzle().solve().unwrap_err(), PuzzleError::Endless);
    }
}

#[test]
fn the_order_of_entry_never_changes_the_answer() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    for mut case in solvable() {
        let first = case.puzzle().solve().unwrap();
        for _ in 0..12 {
            case.ants.shuffle(&mut random);
            let other = case.puzzle().solve().unwrap();
            assert_eq!(other.answers(), first.answers());
            assert_eq!(other.departures(), first.departures());
        }
    }
}

#[test]
fn a_puzzle_has_one_to_five_ants() {
    let with = |count| Puzzle::new(Default::default(), vec!["C3N".parse().unwrap(); count]);
    assert_eq!(with(0), Err(PuzzleError::NoAnts));
    assert!(with(1).is_ok() && with(5).is_ok());
    assert_eq!(with(6), Err(PuzzleError::TooManyAnts));
}

#[test]
fn generated_puzzles_follow_the_modules_draw() {
    let puzzles: Vec<_> = (0..4000).map(Puzzle::generate).collect();
    for count in 2..=5 {
        let share = puzzles
            .iter()
            .filter(|puzzle| puzzle.ants().len() == count)
            .count();
        assert!(
            (900..1100).contains(&share),
            "{share} puzzles of {count} ants"
        );
    }
    let white: usize = puzzles
        .iter()
        .map(|puzzle| puzzle.grid().iter().count())
        .sum();
    assert!((49_000..51_000).contains(&white));

    let solutions: Vec<_> = puzzles
        .iter()
        .map(|puzzle| puzzle.solve().unwrap())
        .collect();
    assert!(
        solutions
            .iter()
            .all(|solution| solution.departures().is_empty())
    );
    let mut rounds: Vec<_> = solutions.iter().map(|solution| solution.rounds()).collect();
    rounds.sort_unstable();
    assert_eq!(rounds[rounds.len() / 2], 4);
}
