//! Inputs that the board follows as they change.

use leptos::ev::Event;
use leptos::prelude::*;

use crate::components::verbatim;
use crate::hooks::{Draft, on_change};
use crate::puzzles::color_grid::use_state::StateSignal;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use play::studio::Edit;
use play::studio::retyping::Retyping;
use solver::text::problem::Problem;

/// A field that edits the design at each key. Undo takes back all of those edits as one move.
#[derive(Clone, Copy)]
pub(super) struct LiveField {
    state: StateSignal,
    pub(super) draft: Draft,
    retyping: StoredValue<Retyping>,
}

pub(super) fn use_live_field(draft: Draft) -> LiveField {
    let retyping = StoredValue::default();
    on_change(use_puzzle().opening, move || {
        retyping.set_value(Retyping::default())
    });
    LiveField {
        state: use_state(),
        draft,
        retyping,
    }
}

impl LiveField {
    /// Takes the value of an `input` event.
    pub(super) fn take(self, event: &Event, read: &dyn Fn(&str) -> Result<Edit, Problem>) {
        let text = event_target_value(event);
        let problem = match read(&text) {
            Ok(edit) => {
                self.state
                    .act(|state| self.retyping.write_value().make(edit, state));
                None
            }
            Err(problem) => Some(problem),
        };
        self.draft.set(text, problem);
    }

    /// Ends the move. Wrong text stays in the field, to be put right.
    pub(super) fn finish(self) {
        // A field that is taken off the page loses the focus as it goes.
        let Some(mut retyping) = self.retyping.try_get_value() else {
            return;
        };
        let (text, problem) = untrack(|| (self.draft.text(), self.draft.problem()));
        if problem.is_some() {
            self.state.act(|state| retyping.take_back(state));
            self.draft.set(text, problem);
        }
        self.retyping.set_value(Retyping::default());
    }

    pub(super) fn problem(self) -> Signal<Option<Problem>> {
        Signal::derive(move || self.draft.problem())
    }
}

/// `read` gives the edit that a text stands for.
#[component]
pub(super) fn LiveInput(
    field: LiveField,
    read: impl Fn(&str) -> Result<Edit, Problem> + 'static,
) -> impl IntoView {
    view! {
        <input
            {..verbatim()}
            prop:value=move || field.draft.text()
            on:input=move |event| field.take(&event, &read)
            on:change=move |_| field.finish()
            on:blur=move |_| field.finish()
        />
    }
}
