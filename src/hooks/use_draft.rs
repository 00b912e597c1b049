use leptos::prelude::*;

use super::on_change::on_change;
use crate::state::use_app;
use solver::text::problem::Problem;

/// The text of a field whose value is held elsewhere, and only ever valid there.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Draft {
    value: Memo<String>,
    basis: Memo<Basis>,
    typed: RwSignal<Option<Typed>>,
}

struct Typed {
    text: String,
    problem: Option<Problem>,
    /// The basis just after this text took effect. Any other means that something else changed it.
    basis: Basis,
}

/// What is compared to tell whether typed text is out of date.
#[derive(Clone, PartialEq)]
struct Basis {
    value: String,
    rewinds: Option<u32>,
}

/// What is typed stays, right or wrong, until something else changes the value, another puzzle is
/// opened, or this one is wound back.
pub(crate) fn use_draft(value: Memo<String>) -> Draft {
    let open = use_app().open;
    let opening = open.select(|open| open.as_ref().map(|open| open.opening));
    let rewinds = open.select(|open| open.as_ref().map(|open| open.workspace().rewinds()));
    let basis = Memo::new(move |_| Basis {
        value: value.get(),
        rewinds: rewinds.get(),
    });
    let draft = Draft {
        value,
        basis,
        typed: RwSignal::new(None),
    };
    on_change(opening, move || draft.discard());
    on_change(basis, move || {
        let is_stale = |typed: &Typed| typed.basis != *basis.read_untracked();
        if draft.typed.read_untracked().as_ref().is_some_and(is_stale) {
            draft.discard();
        }
    });
    draft
}

impl Draft {
    /// Call this after the text has had its effect on the value.
    pub(crate) fn set(self, text: String, problem: Option<Problem>) {
        let basis = self.basis.get_untracked();
        self.typed.set(Some(Typed {
            text,
            problem,
            basis,
        }));
    }

    pub(crate) fn discard(self) {
        self.typed.maybe_update(|typed| typed.take().is_some());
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
