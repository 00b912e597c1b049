//! Drills for Game of Ants.

use rand::RngExt;

use super::scene::Scene;
use super::{lessons, picture, words};
use crate::puzzle::board::{Drawing, Viewing};
use crate::puzzle::drill::Drill;
use crate::puzzle::mode::Mode;
use crate::puzzle::question::{Picking, Question};
use crate::puzzles::life_words::life_reason;
use solver::life;
use solver::puzzles::ants::{Cell, Cells, Event, Moment, Options, Puzzle, Walker};
use solver::random::Random;
use solver::text::prose::join;

pub(super) fn all() -> Vec<Drill> {
    vec![
        Drill::new("life", "A row of Life", life),
        Drill::new("round", "A round of ants", round),
    ]
}

fn board(grid: Cells, walkers: &[Walker]) -> Drawing {
    let scene = Scene {
        grid,
        walkers: (0..).zip(walkers.iter().copied()).collect(),
        ..Scene::default()
    };
    let mut viewing = Viewing::still(Mode::Read);
    // With no ants there is no use for the exits, which the Life lesson's board leaves out.
    viewing.options.lesson = walkers.is_empty().then_some(&lessons::LIFE);
    picture::board(&scene, viewing, None)
}

fn life(random: &mut Random) -> Question {
    let grid = Puzzle::draw_with(&Options::default(), random).grid();
    let row = random.random_range(0..5_u32) as i8;
    let cells = || Cell::all().filter(|cell| cell.row() == row);
    let changes = |spot| (grid ^ life::step(grid)).contains(Cell::numbered(spot));
    let reason = |cell: Cell| {
        (
            cell.index(),
            life_reason(cell, cell.neighbours(), grid).text,
        )
    };
    Question {
        prompt: format!(
            "Pick the cells of row {} that a Life step changes.",
            row + 1
        ),
        drawing: board(grid, &[]),
        picking: Picking {
            reasons: cells().map(reason).collect(),
            ..Picking::marks(cells().map(Cell::index).collect(), changes)
        },
        ..Question::default()
    }
}

fn round(random: &mut Random) -> Question {
    loop {
        if let Ok(solution) = Puzzle::draw_with(&Options::default(), random).solve()
            && let Some(question) = collision(solution.traces()[0].moments())
        {
            return question;
        }
    }
}

/// Asks about an ant that is pushed in the first round. It must never share both its cell and its
/// facing with another, or nobody could tell which of the two ends where.
fn collision(moments: &[Moment]) -> Option<Question> {
    let turn = moments
        .iter()
        .position(|moment| moment.event == Event::Turn)?;
    let round = &moments[1..=turn];
    let end = &moments[turn];
    let has_twin = |walker: usize| {
        round.iter().any(|now| {
            let alike = now
                .walkers
                .iter()
                .filter(|&&other| other == now.walkers[walker]);
            alike.count() > 1
        })
    };
    let walker = (0..end.walkers.len()).find(|&walker| {
        round[1].walkers[walker].cell() != end.walkers[walker].cell() && !has_twin(walker)
    })?;
    let ant = end.walkers[walker].ant()?;
    let actions = round
        .windows(2)
        .filter_map(|pair| words::action(walker as u8, walker, &pair[0], &pair[1]));
    Some(Question {
        prompt: format!(
            "Life is done. After all the ants move, push and turn once, where is ant {}, and how \
             does it face?",
            words::number(walker as u8)
        ),
        drawing: board(round[0].grid, &round[0].walkers),
        picking: Picking::single((0..Cell::COUNT).collect(), ant.cell.index()),
        options: vec!["North", "East", "South", "West"],
        right_option: Some(ant.facing as usize),
        reason: join(actions, " "),
    })
}
