//! The drill on show. Only its best score is stored.

use super::Desk;
use crate::app::route::Route;
use crate::practice::{Answers, Quiz};
use crate::puzzle::kind::Kind;

impl Desk {
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref().map(|(_, quiz)| quiz)
    }

    /// Changes the quiz, and records its score if that ends it.
    pub fn answer(&mut self, change: impl FnOnce(&mut Quiz)) {
        let Some((Route::Drill(kind, slug), ref mut quiz)) = self.quiz else {
            return;
        };
        let was_over = quiz.score().is_some();
        change(quiz);
        if !was_over && let Some(right) = quiz.score() {
            self.change_records(kind, |records| records.finish_drill(slug, right));
        }
    }

    pub fn drill_again(&mut self) {
        if let Route::Drill(kind, slug) = self.page {
            self.visit_drill(kind, slug, None);
        }
    }

    /// A drill that was left part way goes on, unless another has been begun since.
    pub(super) fn visit_drill(
        &mut self,
        kind: &'static Kind,
        slug: &'static str,
        answers: Option<Answers>,
    ) {
        let page = Route::Drill(kind, slug);
        if matches!(&self.quiz, Some((left, quiz)) if *left == page && quiz.score().is_none()) {
            return;
        }
        let answers = answers.unwrap_or_else(|| Answers::new(self.entropy()));
        self.quiz = kind
            .drill(slug)
            .map(|drill| (page, Quiz::new(drill, answers)));
    }
}
