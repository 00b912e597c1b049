//! The sizes of the grid and of its blocks, and the sets that have quotas.

use std::mem::discriminant;

use leptos::prelude::*;

use super::texts::Mistyped;
use crate::components::{Icon, Switch, aria};
use crate::hooks::{Draft, on_change};
use crate::puzzles::color_grid::studio::use_studio;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_focus;
use play::studio::editor::{Tweak, read_size, spare_sets};
use play::studio::input::Tool;
use play::studio::{StudioState, words};
use solver::color_grid::{Distribution, Size};
use solver::text::problem::Problem;

/// One side alone is often not valid, so a change to either reads both fields.
#[component]
pub(super) fn SizeFields(
    /// The labels of the rows' field and the columns'.
    labels: [&'static str; 2],
    size: Memo<Size>,
    resize: impl Fn(Size, &mut StudioState) -> Result<(), Problem> + Copy + Send + 'static,
    /// What follows the fields on their line.
    children: Children,
) -> impl IntoView {
    let state = use_state();
    let studio = use_studio();
    let rows = studio.use_draft(Memo::new(move |_| size.get().rows.to_string()));
    let columns = studio.use_draft(Memo::new(move |_| size.get().columns.to_string()));
    // A size that was refused may suit the new rules, so its complaint goes.
    on_change(studio.rules, move || {
        rows.discard();
        columns.discard();
    });
    let take = move |changed: Draft, other: Draft| {
        // A field that is taken off the page can report a change as it goes.
        if size.try_get_untracked().is_none() {
            return;
        }
        let text = changed.text();
        let other_text = other.text();
        let size = read_size(&rows.text(), &columns.text());
        let outcome =
            size.and_then(|size| state.act(|state| resize(size, state)).unwrap_or(Ok(())));
        changed.set(text, outcome.err());
        other.set(other_text, None);
    };
    let field = move |label: &'static str, draft: Draft, other: Draft| {
        view! {
            <input
                class="side"
                type="number"
                min="1"
                aria-label=label
                prop:value=move || draft.text()
                on:input:target=move |event| draft.set(event.target().value(), None)
                on:change=move |_| take(draft, other)
            />
        }
    };
    view! {
        <div class="row size">
            {field(labels[0], rows, columns)} "rows by" {field(labels[1], columns, rows)} "columns"
            {children()}
        </div>
        <Mistyped problem=Signal::derive(move || rows.problem().or(columns.problem())) />
    }
}

/// A chip for each set, which lights its groups.
#[component]
fn SetChips(children: Children) -> impl IntoView {
    let studio = use_studio();
    let chip = move |place: usize| {
        let name = move || studio.rules.read().sets().get(place).map(words::set);
        let is_chosen = move || studio.chosen_set.get() == Some(place);
        view! {
            <button
                aria-pressed=move || aria(is_chosen())
                on:click=move |_| {
                    studio.chosen_set.set((!is_chosen()).then_some(place));
                    studio.input.write().take(Tool::Inspect);
                }
                on:pointerenter=move |_| studio.hovered_set.set(Some(place))
                on:pointerleave=move |_| studio.hovered_set.set(None)
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="row chips" role="group" aria-label="Sets">
            <For
                each=move || 0..studio.rules.read().sets().len()
                key=|&place| place
                children=chip
            />
            {children()}
        </div>
    }
}

#[component]
pub(super) fn Sets(tweak: Callback<Tweak>) -> impl IntoView {
    let studio = use_studio();
    let spare = Memo::new(move |_| spare_sets(&studio.rules.read()));
    let chosen = move || {
        studio
            .chosen_set
            .get()
            .filter(|&place| place < studio.rules.read().sets().len())
    };
    let heading = move || {
        let rules = studio.rules.read();
        let sets = &rules.parts().sets;
        if rules.is_layout() && sets.iter().all(|set| set.is_spread) {
            "Spread each colour evenly over every"
        } else if sets
            .iter()
            .any(|set| set.is_spread || set.distribution.has_quotas())
        {
            "Each colour gets its share of every"
        } else {
            "Each colour gets an equal share of every"
        }
    };
    // The chosen set is held by its index, which means another set once the list has changed.
    let kinds =
        Memo::new(move |_| Vec::from_iter(studio.rules.read().sets().iter().map(discriminant)));
    on_change(kinds, move || studio.chosen_set.set(None));
    on_cleanup(move || {
        studio.chosen_set.try_set(None);
        studio.hovered_set.try_set(None);
    });
    view! {
        <h3>{heading}</h3>
        <SetChips>
            <For each=move || spare.get() key=Clone::clone let((name, set))>
                <button
                    class="quiet"
                    aria-label=format!("Add {name}")
                    on:click=move |_| tweak.run(Tweak::AddSet(set.clone()))
                >
                    <Icon name="new" />
                    {name}
                </button>
            </For>
        </SetChips>
        <For each=chosen key=|&place| place let:place>
            <ChosenSet place tweak />
        </For>
    }
}

#[component]
fn ChosenSet(place: usize, tweak: Callback<Tweak>) -> impl IntoView {
    let studio = use_studio();
    let set = Memo::new(move |_| studio.rules.read().sets().get(place).cloned());
    let block_size = Memo::new(move |_| match set.get() {
        Some(Distribution::Blocks { size, .. }) => Some(size),
        _ => None,
    });
    let remove = move |_| {
        studio.chosen_set.set(None);
        tweak.run(Tweak::RemoveSet(place));
    };
    let focus = use_focus();
    let is_spread = move || {
        let rules = studio.rules.read();
        rules
            .parts()
            .sets
            .get(place)
            .is_some_and(|set| set.is_spread)
    };
    let can_spread = move || set.read().as_ref().is_some_and(Distribution::can_spread);
    let is_unequal = move || set.read().as_ref().is_some_and(Distribution::has_quotas);
    view! {
        <div class="chosen-set">
            <Show when=move || block_size.get().is_some()>
                <SizeFields
                    labels=["Block rows", "Block columns"]
                    size=Memo::new(move |_| {
                        block_size.get().unwrap_or(Size { rows: 1, columns: 1 })
                    })
                    resize=move |size, state| Tweak::BlockSize(place, size).make(state)
                >
                    <span>"in a block"</span>
                </SizeFields>
                <p class="muted" hidden=is_spread>
                    "Pick a block on the board to give it its own mix of colours."
                </p>
            </Show>
            <Show when=can_spread>
                <Switch
                    label="Only as evenly as the amounts allow"
                    is_on=Signal::derive(is_spread)
                    on:click=move |_| tweak.run(Tweak::ToggleSpread(place))
                />
            </Show>
            <div class="row">
                <Show when=move || block_size.get().is_some()>
                    <button class="to-board" on:click=move |_| focus.scroll_to_board()>
                        "Go to the board"
                    </button>
                </Show>
                <button on:click=remove>"Remove this rule"</button>
                <Show when=is_unequal>
                    <button on:click=move |_| {
                        tweak.run(Tweak::EqualShares(place))
                    }>"Share equally"</button>
                </Show>
            </div>
        </div>
    }
}
