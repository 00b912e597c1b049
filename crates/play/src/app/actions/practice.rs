//! Drills, and clearing the times.

use crate::app::route::Route;
use crate::app::{App, records};
use crate::practice::{Answers, Cleared, Quiz};
use crate::puzzle::kind::Kind;
use crate::storage;

/// Changes the page's quiz, and records its score if that ends it.
pub fn answer(app: &mut App, change: impl FnOnce(&mut Quiz)) {
    let (&Route::Drill(kind, slug), Some(quiz)) =
        (&app.navigation.page().clone(), app.navigation.quiz_mut())
    else {
        return;
    };
    let was_over = quiz.score().is_some();
    change(quiz);
    if let Some(right) = quiz.score().filter(|_| !was_over) {
        storage::records::change(&mut app.saves.store, kind, |records| {
            records.finish_drill(slug, right)
        });
    }
}

pub fn drill_again(app: &mut App) {
    let answers = Answers::new(app.entropy());
    app.navigation.open_drill(answers);
}

pub fn clear_times(app: &mut App, kind: &'static Kind) {
    if let Some(undoable) = records::clear_times(&mut app.saves, kind) {
        app.notices.offer_undo(undoable, "The times are cleared.");
    }
}

/// Brings back all that were ever cleared.
pub fn bring_back_times(app: &mut App, kind: &Kind) {
    app.notices.forget_undoable();
    let cleared = records::of(&app.saves, kind).cleared;
    records::restore_times(&mut app.saves, kind, cleared, Cleared::default());
}
