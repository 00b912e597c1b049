//! Drills for Game of Ants.

use rand::RngExt;

use super::{Ants, Setup, words};
use crate::play::drill::{Drill, Question};
use crate::play::flips::life_reason;
use crate::play::prose::{compass, join, shade};
use crate::play::puzzle::Puzzle as _;
use crate::solver::ants::{Cell, Event, Moment, Puzzle, Wish};
use crate::solver::grid::column_letter;
use crate::solver::life;
use crate::solver::random::Random;

pub(super) const ALL: &[Drill] = &[
    Drill {
        name: "A Life step",
        ask: life,
    },
    Drill {
        name: "A round of ants",
        ask: round,
    },
];

fn life(random: &mut Random) -> Question {
    let (grid, row) = (
        Puzzle::grant(Wish::default(), random).grid(),
        random.random_range(0..5_u32) as i8,
    );
    let cells = || Cell::all().filter(|cell| cell.row() == row);
    Question {
        prompt: format!("Give row {} after one Life step, from the left.", row + 1),
        picture: Some((grid.to_string(), String::new())),
        parts: cells()
            .map(|cell| ("white black", shade(life::step(grid).contains(cell)).into()))
            .collect(),
        reason: join(
            cells().map(|cell| life_reason(cell, cell.neighbours(), grid).text),
            " ",
        ),
        ..Question::default()
    }
}

fn round(random: &mut Random) -> Question {
    loop {
        let puzzle = Puzzle::grant(Wish::default(), random);
        let question = puzzle
            .solve()
            .ok()
            .and_then(|solution| collision(&puzzle, &solution.traces[0].moments));
        if let Some(question) = question {
            return question;
        }
    }
}

/// Asks about an ant that is pushed in the first round, and is never like another.
fn collision(puzzle: &Puzzle, moments: &[Moment]) -> Option<Question> {
    let round = &moments[1..=moments
        .iter()
        .position(|moment| moment.event == Event::Turn)?];
    let end = &round[round.len() - 1];
    let has_twin = |at: usize| {
        round.iter().any(|now| {
            now.walkers
                .iter()
                .filter(|&&other| other == now.walkers[at])
                .count()
                > 1
        })
    };
    let at = (0..end.walkers.len())
        .find(|&at| round[1].walkers[at].cell() != end.walkers[at].cell() && !has_twin(at))?;
    let ant = end.walkers[at].ant()?;
    let deeds = round
        .windows(2)
        .filter_map(|pair| words::deed(at as u8, at, &pair[0], &pair[1]));
    Some(Question {
        prompt: format!(
            "Life is done. After one round, where is the ant from {}, and how does it face?",
            puzzle.ants()[at].cell
        ),
        picture: Some((
            Ants.write(&Setup {
                grid: round[0].grid,
                ..puzzle.into()
            }),
            String::new(),
        )),
        parts: vec![
            ("A B C D E", column_letter(ant.cell.column()).into()),
            ("1 2 3 4 5", (ant.cell.row() + 1).to_string()),
            ("north east south west", compass(ant.facing).into()),
        ],
        reason: join(deeds, " ").replace(&format!("Ant {}", at + 1), "It"),
        ..Question::default()
    })
}
