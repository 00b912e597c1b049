//! Someone with one habitual fault, who plays some puzzles and then practises their mistakes.

use proptest::prelude::*;

use super::{Memory, seeded};
use crate::app::actions::{practice, visit};
use crate::app::records;
use crate::app::route::Route;
use crate::practice::{QUESTIONS, Quiz};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Help, Spot};
use crate::puzzle::kind::Kind;
use crate::puzzle::training::{Question, Response};
use crate::workspace::Workspace;
use solver::grid::{Cell, Cells};
use solver::text::edgework::EdgeworkLine;

const MISTAKES: usize = 10;

/// A question as the player has it: with its puzzle, and the JSON of its topic.
pub(crate) struct Posed<'a> {
    pub(crate) game: &'a dyn AnyGame,
    pub(crate) topic: &'a str,
    pub(crate) spot: Spot,
    pub(crate) question: &'a Question,
}

impl Posed<'_> {
    pub(crate) fn picking(&self, is_picked: impl Fn(Spot) -> bool) -> Response {
        let open = self.question.picking.open.iter().copied();
        Response {
            picked: open.filter(|&spot| is_picked(spot)).collect(),
            option: None,
        }
    }
}

pub(crate) fn choosing(option: usize) -> Response {
    Response {
        picked: Vec::new(),
        option: Some(option),
    }
}

/// For each of a puzzle's kinds of mistake, the page must name it first, and at least eight of its
/// questions must catch the fault. Each function is given that kind's slug. `query` adds to the links.
pub(crate) fn check_habits(
    puzzle: &'static Kind,
    query: fn(&str) -> &'static str,
    play: fn(&str, &mut Workspace),
    answer: fn(&str, &Posed) -> Response,
) {
    for kind in puzzle.training.kinds {
        proptest!(seeded(3), |(first in 0..1_000_000_u32)| {
            let mut app = Memory::default().tab(Route::Home);
            for seed in first..first + 400 {
                let link = format!("#/{}?mode=generated&seed={seed}{}", puzzle.slug(), query(kind.slug));
                visit::visit(&mut app, &Route::parse(&link), None);
                app.act(|workspace| play(kind.slug, workspace));
                app.act(|workspace| workspace.help(Help::Check));
                if records::habits(&app.saves).iter().map(|habit| habit.mistakes.len()).sum::<usize>() >= MISTAKES {
                    break;
                }
            }
            let habits = records::habits(&app.saves);
            let named: Vec<_> = habits.iter().map(|habit| (habit.kind.slug, habit.mistakes.len())).collect();
            assert_eq!(named.first().map(|named| named.0), Some(kind.slug), "{named:?}");
            assert!(!habits[0].example().unwrap().1.is_empty());

            visit::visit(&mut app, &Route::Retry(None), None);
            let (mut caught, mut missed_before) = (0, 0);
            for _ in 0..QUESTIONS {
                let asked = &app.navigation.quiz().unwrap().asked;
                let game = puzzle.glance(&asked.trap.readout, EdgeworkLine::read(&asked.trap.bomb).edgework());
                let posed = Posed { game: &*game, topic: &asked.trap.topic, spot: asked.trap.spot, question: &asked.question };
                let response = answer(kind.slug, &posed);
                caught += usize::from(asked.question.correction(&response).is_some());
                missed_before += usize::from(asked.is_missed);
                practice::answer(&mut app, answer_rightly);
                practice::answer(&mut app, Quiz::go_on);
            }
            assert_eq!(app.navigation.quiz().unwrap().score(), Some(QUESTIONS));
            assert!(caught >= 8, "{} catch {}, of {named:?}", caught, kind.slug);
            assert!((3..=6).contains(&missed_before), "{missed_before} of {named:?}");
        });
    }
}

pub(crate) fn enter_the_answer(quiz: &mut Quiz) {
    let question = quiz.question().clone();
    for &spot in question.picking.rights.last().into_iter().flatten() {
        if question.picking.open.contains(&spot) {
            quiz.pick(spot);
        }
    }
    if let Some(option) = question.right_option {
        quiz.choose(option);
    }
}

pub(crate) fn answer_rightly(quiz: &mut Quiz) {
    enter_the_answer(quiz);
    quiz.mark();
}

/// The cells that someone with this fault changes in a Life step. Any other fault does it rightly.
pub(crate) fn life_changes<const W: u8, const H: u8>(
    fault: &str,
    white: Cells<W, H>,
    neighbours: impl Fn(Cell<W, H>) -> Cells<W, H>,
) -> Cells<W, H> {
    let wrapped = |cell: Cell<W, H>| {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        let outside = steps.filter(|&step| cell.moved(step).is_none());
        let wrap = |(down, right): (i8, i8)| {
            Cell::at(
                (cell.row() + down).rem_euclid(H as i8),
                (cell.column() + right).rem_euclid(W as i8),
            )
        };
        outside.filter_map(wrap).collect::<Cells<W, H>>()
    };
    let changes = |&cell: &Cell<W, H>| {
        let counted = match fault {
            "edge" => neighbours(cell) | wrapped(cell),
            "across" => cell.neighbours(),
            _ => neighbours(cell),
        };
        match (fault, white.contains(cell), (counted & white).len()) {
            ("birth", false, _) | ("death", true, _) => false,
            ("needless", true, 3) | ("needless", false, 2) => true,
            (_, true, count) => count != 2 && count != 3,
            (_, false, count) => count == 3,
        }
    };
    Cell::all().filter(changes).collect()
}
