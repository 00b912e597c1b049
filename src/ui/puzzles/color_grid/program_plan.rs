//! Osborne's plan of attack, and the best attempts so far.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::studio::use_studio;
use crate::play::color_grid::program::{Best, MOST_MOVES, Order};
use crate::play::number;
use crate::play::problem::Problem;
use crate::play::prose::thousands;
use crate::solver::color_grid::Size;
use crate::solver::color_grid::program::{Plan, Stage};
use crate::ui::components::{Complaint, Each, Field, aria, verbatim};

const HEADINGS: [&str; 3] = ["From cell", "Move limit", "Attempts"];

/// A number that the player types, and that has no value while its text is wrong.
#[derive(Clone, Copy)]
pub(super) struct TypedNumber {
    text: RwSignal<String>,
    read: Memo<Result<u64, Problem>>,
}

pub(super) fn use_number(
    what: &'static str,
    first: u64,
    range: RangeInclusive<u64>,
) -> TypedNumber {
    let text = RwSignal::new(thousands(first));
    TypedNumber {
        text,
        read: Memo::new(move |_| number::read(what, &text.read(), range.clone())),
    }
}

impl TypedNumber {
    pub(super) fn value(self) -> Option<u64> {
        self.read.get().ok()
    }

    pub(super) fn problem(self) -> Option<Problem> {
        self.read.get().err()
    }
}

#[component]
pub(super) fn NumberInput(number: TypedNumber) -> impl IntoView {
    view! {
        <input
            class="number"
            inputmode="numeric"
            aria-invalid=move || aria(number.value().is_none())
            {..verbatim()}
            bind:value=number.text
        />
    }
}

#[component]
pub(super) fn WarPlan(size: Size) -> impl IntoView {
    let program = use_studio().program;
    let stages = Plan::osborne(size).0.map(|stage| {
        [
            use_number(
                "The first cell",
                stage.first_cell as u64,
                1..=size.area() as u64,
            ),
            use_number("The move limit", stage.move_limit, 1..=MOST_MOVES),
            use_number(
                "The number of attempts",
                stage.attempts.into(),
                0..=u32::MAX.into(),
            ),
        ]
    });
    let problem =
        Signal::derive(move || stages.into_iter().flatten().find_map(TypedNumber::problem));
    let war = move || {
        let [first, second, third] = stages.map(|[first_cell, move_limit, attempts]| {
            Some(Stage {
                first_cell: first_cell.value()? as usize,
                move_limit: move_limit.value()?,
                attempts: attempts.value()? as u32,
            })
        });
        Some(Order::War {
            plan: Plan([first?, second?, third?]),
            seed: program.fresh_seed(),
        })
    };
    let inputs =
        (1..).zip(stages).flat_map(|(stage, numbers)| {
            HEADINGS.into_iter().zip(numbers).map(move |(heading, number)| {
            view! { <NumberInput number attr:aria-label=format!("{heading}, stage {stage}") /> }
        })
        });

    view! {
        <div>
            <h3>"His plan: many attempts, then longer retries of the best"</h3>
            <div class="plan">
                {HEADINGS.map(|heading| view! { <span class="muted">{heading}</span> })}
                {inputs.collect_view()}
            </div>
            <Complaint problem />
            <button
                aria-disabled=move || aria(problem.read().is_some())
                on:click=move |_| program.launch(war())
            >
                "Run the plan"
            </button>
        </div>
    }
}

#[component]
pub(super) fn BestAttempts(size: Size, move_limit: TypedNumber) -> impl IntoView {
    let program = use_studio().program;
    let best = program.select(|watch| {
        watch
            .report()
            .map(|report| report.best.clone())
            .unwrap_or_default()
    });
    let usual_cell = Plan::osborne(size).0[1].first_cell;
    let first_cell = use_number(
        "The cell to retry from",
        usual_cell as u64,
        1..=size.area() as u64,
    );
    let cannot_retry = move || aria(first_cell.value().is_none() || move_limit.value().is_none());

    let row = move |rank: usize| {
        let retry = move || {
            Some(Order::Retry {
                rank,
                first_cell: first_cell.value()? as usize,
                seed: program.fresh_seed(),
                move_limit: move_limit.value()?,
            })
        };
        view! {
            <li>
                <span>{move || best.read().get(rank).copied().map(Best::describe)}</span>
                <button
                    class="quiet"
                    on:click=move |_| program.launch(Some(Order::Replay { rank }))
                >
                    "Replay"
                </button>
                <button
                    class="quiet"
                    aria-disabled=cannot_retry
                    on:click=move |_| program.launch(retry())
                >
                    "Retry"
                </button>
            </li>
        }
    };
    view! {
        <Show when=move || !best.read().is_empty()>
            <div>
                <h3>"The best attempts"</h3>
                <Field label="Retry from cell">
                    <NumberInput number=first_cell />
                </Field>
                <Complaint problem=Signal::derive(move || first_cell.problem()) />
                <ol class="best">
                    <Each each=move || 0..best.read().len() key=|&rank| rank children=row />
                </ol>
            </div>
        </Show>
    }
}
