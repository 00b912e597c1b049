use leptos::prelude::*;

use crate::play::problem::Problem;
use crate::ui::state::use_desk;

/// The text of a field whose value is held elsewhere, and only ever valid there.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    value: Memo<String>,
    typed: RwSignal<Option<Typed>>,
}

struct Typed {
    text: String,
    problem: Option<Problem>,
    /// The value that this text led to.
    value: String,
}

/// What is typed stays, right or wrong, until something else changes the value or the puzzle.
pub(crate) fn use_draft(value: Memo<String>) -> Draft {
    let typed = RwSignal::new(None::<Typed>);
    let opening = use_desk().opening;
    Effect::new(move |last_opening: Option<u32>| {
        let (opening, value) = (opening.get(), value.get());
        let is_stale = |typed: &mut Typed| typed.value != value || last_opening != Some(opening);
        typed.maybe_update(|typed| typed.take_if(is_stale).is_some());
        opening
    });
    Draft { value, typed }
}

impl Draft {
    /// Call this after the text has had its effect on the value.
    pub(crate) fn keep(self, text: String, problem: Option<Problem>) {
        let value = self.value.get_untracked();
        self.typed.set(Some(Typed {
            text,
            problem,
            value,
        }));
    }

    pub(crate) fn text(self) -> String {
        match &*self.typed.read() {
            Some(typed) => typed.text.clone(),
            None => self.value.get(),
        }
    }

    pub(crate) fn problem(self) -> Option<Problem> {
        self.typed.read().as_ref()?.problem.clone()
    }

    pub(crate) fn is_typed(self) -> bool {
        self.typed.read().is_some()
    }
}
