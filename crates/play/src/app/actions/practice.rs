//! Quizzes, and clearing the times and the mistakes.

use crate::app::notices::Undoable;
use crate::app::puzzle_list::PUZZLES;
use crate::app::route::Route;
use crate::app::{App, records};
use crate::game_log::Report;
use crate::practice::{Answers, Cleared, Habit, Plan, Quiz};
use crate::puzzle::kind::Kind;
use crate::storage::{self, mistakes};
use solver::text::prose::count;

/// Shows a quiz's page. `answers` are those of a history entry that is returned to.
pub(super) fn open_quiz(app: &mut App, route: &Route, answers: Option<Answers>) {
    let answers = answers.or_else(|| Some(Answers::new(plan(app, route)?)));
    match answers.and_then(|answers| Quiz::new(answers, PUZZLES)) {
        Some(quiz) => {
            app.show_page(route, None);
            app.navigation.offer_quiz(quiz);
        }
        None => app.show_page(&Route::Mistakes, None),
    }
}

fn plan(app: &App, route: &Route) -> Option<Plan> {
    if let Route::Drill(kind, slug) = *route {
        let drill = kind.training.drill(slug)?;
        return Some(Plan::of_drill(kind, drill, app.entropy()));
    }
    let mut habits = records::habits(&app.saves);
    let today = app.saves.store.today();
    let is_due = |habit: &Habit| habit.is_due(today);
    match *route {
        Route::Retry(Some((kind, slug))) => {
            habits.retain(|habit| habit.puzzle == kind && habit.kind.slug == slug)
        }
        _ if habits.iter().any(is_due) => habits.retain(is_due),
        _ if habits.iter().any(|habit| habit.due.is_some()) => {
            habits.retain(|habit| habit.due.is_some())
        }
        _ => {}
    }
    Plan::of_habits(&habits, app.entropy())
}

/// Changes the page's quiz, and records what comes of that: a mistake, and at the end its result.
pub fn answer(app: &mut App, change: impl FnOnce(&mut Quiz)) {
    let page = app.navigation.page().clone();
    let Some(quiz) = app.navigation.quiz_mut().filter(|_| page.is_quiz()) else {
        return;
    };
    let marked = quiz.marks().len();
    change(quiz);
    if quiz.marks().len() == marked {
        return;
    }
    let store = &mut app.saves.store;
    mistakes::add(store, Vec::from_iter(quiz.mistake()));
    match (quiz.score(), page) {
        (None, _) => {}
        (Some(right), Route::Drill(kind, slug)) => {
            storage::records::change(store, kind, |records| records.finish_drill(slug, right));
        }
        (Some(_), _) => mistakes::change(store, |mistakes, when| {
            for habit in mistakes.habits(PUZZLES) {
                if let Some(is_right) = quiz.is_right_on(&habit) {
                    mistakes.review(&habit, is_right, when);
                }
            }
        }),
    }
}

/// Starts the page's quiz over, once it is finished.
pub fn quiz_again(app: &mut App) {
    open_quiz(app, &app.navigation.page().clone(), None);
}

/// Adds the mistakes that a log's strikes show, and says so.
pub fn learn_from_log(app: &mut App, report: &Report) {
    let (known, mut added) = (mistakes::of(&app.saves.store), report.mistakes());
    added.retain(|mistake| !known.has(mistake));
    if !added.is_empty() {
        mistakes::add(&mut app.saves.store, added.clone());
        let text = format!(
            "{} added to Your mistakes, under Practice.",
            count(added.len(), "strike")
        );
        app.notices.offer_undo(
            Undoable::LogMistakes {
                added,
                before: known,
            },
            &text,
        );
    }
}

pub fn clear_mistakes(app: &mut App) {
    let cleared = mistakes::of(&app.saves.store);
    if !cleared.is_empty() {
        app.saves.store.remove(mistakes::KEY);
        app.navigation.drop_quiz();
        app.notices
            .offer_undo(Undoable::ClearedMistakes(cleared), "Cleared your mistakes.");
    }
}

pub fn clear_times(app: &mut App, kind: &'static Kind) {
    if let Some(undoable) = records::clear_times(&mut app.saves, kind) {
        app.notices.offer_undo(undoable, "Cleared your times.");
    }
}

/// Brings back all that were ever cleared.
pub fn bring_back_times(app: &mut App, kind: &Kind) {
    app.notices.forget_undoable();
    let cleared = records::of(&app.saves, kind).cleared;
    records::restore_times(&mut app.saves, kind, cleared, Cleared::default());
}
