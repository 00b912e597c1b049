//! Where mistakes come from, when they come back, and how they are kept.

use super::*;
use crate::app::puzzle_list::PUZZLES;
use crate::app::records::habits;
use crate::game_log::{Reader, Report};
use crate::practice::{Mistakes, QUESTIONS, Quiz, When};
use crate::puzzle::board::{Input, Modifier};
use crate::puzzle::kind::Kind;
use crate::puzzle::training::{Mistake, Training};
use crate::puzzles::life_simple;
use crate::storage::mistakes;
use crate::testing::habit::answer_rightly;
use crate::testing::player::Player;
use solver::random::seeded;

const DAY: u64 = 86_400_000;
const SIMPLE: &Kind = &life_simple::MODULE.kind;

fn named(app: &App) -> Vec<(&'static str, usize)> {
    let habits = habits(&app.saves).into_iter();
    habits
        .map(|habit| (habit.kind.slug, habit.mistakes.len()))
        .collect()
}

fn schedule(app: &App) -> String {
    habits(&app.saves)[0].schedule(app.saves.store.today())
}

/// A cell that Life leaves black in a player's puzzle.
fn still_cell(player: &Player) -> String {
    let game = player.app.current().game();
    let (start, end) = (game.thumbnail(), game.answer_thumbnail(0).unwrap());
    let is_still =
        |&cell: &usize| start.cells[cell].class == "black" && end.cells[cell].class == "black";
    let cell = (0..48).rfind(is_still).unwrap();
    solver::puzzles::life_simple::Cell::numbered(cell).to_string()
}

fn slipping(link: &str) -> Player {
    let mut player = Player::at(&Route::parse(link));
    player.presses(&still_cell(&player), Modifier::Plain);
    player
}

fn drawn(seed: u64) -> Mistake {
    Training::draw(SIMPLE, SIMPLE.training.kinds[0], &mut seeded(seed))
}

fn review(app: &mut App, wrong: usize) {
    follow(app, "#/practice/mistakes/all");
    for place in 0..QUESTIONS {
        // Picking nothing misses the birth that each question has.
        actions::practice::answer(
            app,
            if place < wrong {
                Quiz::mark
            } else {
                answer_rightly
            },
        );
        actions::practice::answer(app, Quiz::go_on);
    }
}

#[test]
fn a_lesson_and_a_check_count_a_slip_once_and_unreviewed_work_never() {
    let lesson = slipping("#/practice/game-of-life-simple/guided");
    assert_eq!(named(&lesson.app), [("needless", 1)]);

    let example = SIMPLE.descriptor.example;
    let mut player = slipping(&format!("#/game-of-life-simple?read={example}&mode=solve"));
    assert_eq!(named(&player.app), []);
    for help in [Help::Check, Help::Hint, Help::Check, Help::Step] {
        player.app.act(|workspace| workspace.help(help));
        assert_eq!(named(&player.app), [("needless", 1)]);
    }
}

#[test]
fn against_the_clock_a_slip_waits_for_the_win_and_one_of_the_hand_is_forgiven() {
    for (seconds, expected) in [(1, &[][..]), (5, &[("needless", 1)])] {
        let mut player = slipping("#/game-of-life-simple?seed=1");
        wait(&mut player.app, seconds);
        player.presses(&still_cell(&player), Modifier::Plain);
        let mut app = player.memory.reload(&player.app);
        assert_eq!(named(&app), []);
        win_unaided::<crate::puzzle::staged_grid::StagedGrid>(&mut app);
        assert_eq!(named(&app), expected);
        assert_eq!(app.ending().unwrap().has_mistakes, !expected.is_empty());
    }
}

#[test]
fn a_strike_on_the_modules_controls_is_a_mistake() {
    let mut player = Player::at(&Route::parse("#/game-of-life-simple?seed=1"));
    player
        .app
        .act(|workspace| workspace.use_module_controls(true));
    let answer = player
        .app
        .current()
        .game()
        .answer_thumbnail(0)
        .unwrap()
        .cells;
    let still = still_cell(&player);
    player.takes("Submit");
    player.takes("Clear");
    player.takes("Submit");
    player.takes("Clear");
    for cell in (0..48).filter(|&cell| answer[cell].class == "white") {
        player.send(Input::Press(cell, Modifier::Plain));
    }
    player.presses(&still, Modifier::Plain);
    player.takes("Submit");
    assert_eq!(named(&player.app), [], "the page would give it away");
    win_with_help(&mut player.app);
    assert_eq!(named(&player.app)[0], ("needless", 1));
    assert_eq!(named(&player.app).len(), 1, "an unfinished entry is none");
}

#[test]
fn marks_that_are_applied_a_few_at_a_time_are_no_mistake() {
    let mut player = Player::at(&Route::parse("#/practice/game-of-life-simple/guided"));
    let game = player.app.current().game();
    let (start, end) = (
        game.thumbnail().cells,
        game.answer_thumbnail(0).unwrap().cells,
    );
    let changes: Vec<_> = (0..48).filter(|&cell| start[cell] != end[cell]).collect();
    for batch in changes.rchunks(2).rev() {
        for &cell in batch {
            player.send(Input::Press(cell, Modifier::Plain));
        }
        player.takes("Apply marks");
    }
    assert!(player.app.current().is_won());
    assert_eq!(named(&player.app), []);
}

#[test]
fn a_log_adds_its_strikes_once_and_undo_takes_them_back() {
    let mut app = open(&Memory::default(), "#/log");
    let mut puzzles = Vec::new();
    for entry in std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/cases/logs"
    ))
    .unwrap()
    {
        let mut reader = Reader::new(PUZZLES);
        reader.push(&std::fs::read(entry.unwrap().path()).unwrap());
        let Ok(extract) = reader.finish() else {
            continue;
        };
        let report = Report::of(&extract, PUZZLES);
        actions::practice::learn_from_log(&mut app, &report);
        let once = mistakes::of(&app.saves.store);
        actions::practice::learn_from_log(&mut app, &report);
        assert_eq!(mistakes::of(&app.saves.store), once);
        for habit in habits(&app.saves) {
            assert!(habit.example().is_some());
            puzzles.push(habit.puzzle.slug());
        }
        actions::undo::undo(&mut app);
        assert_eq!(named(&app), []);
    }
    for slug in [
        "the-crule",
        "draco-plate",
        "game-of-life-simple",
        "the-rule",
    ] {
        assert!(puzzles.contains(&slug), "{slug} in {puzzles:?}");
    }
}

#[test]
fn a_kind_comes_back_after_a_day_three_days_and_a_week() {
    let memory = Memory::default();
    let pass = |days| memory.clock.set(memory.clock.get() + days * DAY);
    let mut app = open(&memory, "#/practice/game-of-life-simple/drill/stage");
    actions::practice::answer(&mut app, Quiz::mark);
    assert_eq!(named(&app), [("birth", 1)]);
    review(&mut app, 0);
    assert_eq!(
        schedule(&app),
        "Comes back tomorrow",
        "an early review does not count"
    );
    for (days, wrong, next) in [
        (1, 0, "Comes back in 3 days"),
        (3, 1, "Comes back tomorrow"),
        (1, 0, "Comes back in 3 days"),
        (5, 0, "Comes back in 7 days"),
        (7, 0, "Learnt"),
    ] {
        pass(days - 1);
        assert_eq!(schedule(&app) == "Due today", days == 5);
        pass(1);
        assert_eq!(schedule(&app), "Due today");
        review(&mut app, wrong);
        assert_eq!(schedule(&app), next);
    }
    mistakes::add(&mut app.saves.store, vec![drawn(1)]);
    assert_eq!(schedule(&app), "Comes back tomorrow");
}

#[test]
fn a_review_keeps_its_questions_through_a_reload_and_needs_a_mistake() {
    let memory = Memory::default();
    let mut app = open(&memory, "#/practice/mistakes/all");
    assert_eq!(app.address(), Route::Mistakes);
    mistakes::add(&mut app.saves.store, vec![drawn(1)]);
    follow(&mut app, "#/practice/mistakes/game-of-life-simple/birth");
    assert_eq!(app.navigation.quiz().unwrap().asked.trap, drawn(1));
    for _ in 0..3 {
        actions::practice::answer(&mut app, Quiz::mark);
        actions::practice::answer(&mut app, Quiz::go_on);
    }
    let seen = |app: &App| {
        app.navigation
            .quiz()
            .map(|quiz| (quiz.number(), quiz.drawing()))
    };
    assert_eq!(seen(&memory.reload(&app)), seen(&app));
}

#[test]
fn they_are_bounded_merged_on_import_and_cleared() {
    let here = Memory::default();
    let (mut app, mut other) = (here.tab(Route::Mistakes), here.elsewhere().tab(Route::Home));
    mistakes::add(&mut app.saves.store, (0..150).map(drawn).collect());
    mistakes::add(&mut other.saves.store, (100..260).map(drawn).collect());
    let file = crate::app::saves::backup::export(&other.saves.store);
    actions::saves::import(&mut app, &file);
    let merged = mistakes::of(&app.saves.store);
    assert_eq!(named(&app), [("birth", 200)]);
    assert!(
        merged.has(&drawn(259)) && here.bytes() < 60_000,
        "{}",
        here.bytes()
    );
    actions::saves::import(&mut app, &file);
    assert_eq!(mistakes::of(&app.saves.store), merged);

    actions::practice::clear_mistakes(&mut app);
    assert_eq!(named(&here.tab(Route::Home)), []);
    actions::undo::undo(&mut app);
    assert_eq!(mistakes::of(&app.saves.store), merged);
}

#[test]
fn one_puzzle_adds_only_a_few() {
    let when = When {
        at: 0,
        day: "2027-01-04".parse().unwrap(),
    };
    let mut mistakes = Mistakes::default();
    (0..48).for_each(|spot| mistakes.add(Mistake { spot, ..drawn(1) }, when));
    assert_eq!(mistakes.habits(PUZZLES)[0].mistakes.len(), 5);
}

#[test]
fn a_saved_point_that_its_puzzle_lacks_causes_no_panic() {
    for &puzzle in PUZZLES {
        for &kind in puzzle.training.kinds {
            let mistake = Training::draw(puzzle, kind, &mut seeded(1));
            for spot in 0..130 {
                Training::ask(
                    puzzle,
                    &Mistake {
                        spot,
                        ..mistake.clone()
                    },
                );
            }
            for digit in '0'..='9' {
                let topic = mistake.topic.replace(digit, "999");
                Training::ask(
                    puzzle,
                    &Mistake {
                        topic,
                        ..mistake.clone()
                    },
                );
            }
            assert!(
                Training::ask(
                    puzzle,
                    &Mistake {
                        spot: 999,
                        ..mistake
                    }
                )
                .is_none()
            );
        }
    }
}
