//! The numbers of The Program's plan, which are kept behind a fold.

use leptos::prelude::*;

use super::number::{NumberInput, TypedNumber, use_number};
use crate::components::{Complaint, Field, aria};
use play::studio::program::ProgramSetting;
use solver::color_grid::Size;
use solver::color_grid::program::{Plan, PlanStage};
use solver::text::problem::Problem;

/// A stage of the plan, as the player types it.
#[derive(Clone, Copy)]
pub(super) struct TypedStage {
    first_cell: TypedNumber,
    move_limit: TypedNumber,
    attempts: TypedNumber,
}

impl TypedStage {
    const HEADINGS: [&str; 3] = ["From cell", "Move limit", "Attempts"];

    fn new(place: usize, size: Size) -> Self {
        let [first_cell, move_limit, attempts] =
            ProgramSetting::of_step(place, size).map(use_number);
        Self {
            first_cell,
            move_limit,
            attempts,
        }
    }

    fn numbers(self) -> [TypedNumber; 3] {
        [self.first_cell, self.move_limit, self.attempts]
    }

    pub(super) fn value(self) -> Option<PlanStage> {
        Some(PlanStage {
            first_cell: self.first_cell.value()? as usize,
            move_limit: self.move_limit.value()?,
            attempts: self.attempts.value()? as u32,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct TypedPlan {
    pub(super) size: Size,
    pub(super) stages: [TypedStage; 3],
    /// The limit of an attempt outside the plan, as `retry_cell` is its start.
    pub(super) move_limit: TypedNumber,
    pub(super) retry_cell: TypedNumber,
}

pub(super) fn use_plan(size: Size) -> TypedPlan {
    TypedPlan {
        size,
        stages: [0, 1, 2].map(|place| TypedStage::new(place, size)),
        move_limit: use_number(ProgramSetting::move_limit()),
        retry_cell: use_number(ProgramSetting::retry_cell(size)),
    }
}

impl TypedPlan {
    pub(super) fn value(self) -> Option<Plan> {
        let [first, second, third] = self.stages.map(TypedStage::value);
        Some(Plan([first?, second?, third?]))
    }

    pub(super) fn problem(self) -> Option<Problem> {
        self.numbers().find_map(TypedNumber::problem)
    }

    fn numbers(self) -> impl Iterator<Item = TypedNumber> {
        let steps = self.stages.into_iter().flat_map(TypedStage::numbers);
        [self.move_limit, self.retry_cell].into_iter().chain(steps)
    }
}

#[component]
pub(super) fn Settings(plan: TypedPlan) -> impl IntoView {
    let TypedPlan {
        stages,
        retry_cell,
        move_limit,
        ..
    } = plan;
    let row = |(name, stage): (&'static str, TypedStage)| {
        let input = |(heading, number)| {
            view! { <NumberInput number attr:aria-label=format!("{heading}, step {name}") /> }
        };
        view! {
            <b>{name}</b>
            {TypedStage::HEADINGS.into_iter().zip(stage.numbers()).map(input).collect_view()}
        }
    };
    view! {
        <details>
            <summary>"Settings"</summary>
            <div class="row">
                <Field label="Move limit">
                    <NumberInput number=move_limit />
                </Field>
                <Field label="Retry from cell">
                    <NumberInput number=retry_cell />
                </Field>
            </div>
            <Complaint problem=Signal::derive(move || plan.problem()) />
            <div class="plan">
                <span class="muted">"Step"</span>
                {TypedStage::HEADINGS.map(|heading| view! { <span class="muted">{heading}</span> })}
                {Plan::NAMES.into_iter().zip(stages).map(row).collect_view()}
            </div>
            <button
                class="quiet"
                aria-disabled=move || aria(plan.numbers().all(TypedNumber::is_usual))
                on:click=move |_| plan.numbers().for_each(TypedNumber::restore)
            >
                "Restore the usual numbers"
            </button>
        </details>
    }
}
