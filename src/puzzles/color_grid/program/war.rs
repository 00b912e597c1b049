//! The steps of Osborne's plan of attack, and the best attempts so far.

use leptos::prelude::*;

use super::number::TypedNumber;
use super::plan::{Settings, TypedPlan, TypedStage};
use crate::components::aria;
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::program::{Order, describe};
use solver::color_grid::Size;
use solver::color_grid::program::Plan;
use solver::text::prose::thousands;

const PURPOSES: [&str; 3] = [
    "Many quick attempts",
    "Retry the best from half way",
    "Retry the best near the end",
];

#[component]
pub(super) fn War(plan: TypedPlan) -> impl IntoView {
    let TypedPlan {
        size,
        stages,
        move_limit,
        retry_cell,
    } = plan;
    let has_attempts = use_studio()
        .program
        .select(|watch| !watch.best().is_empty());
    view! {
        <h3>"The plan"</h3>
        <table class="steps-table">
            <tbody>
                <tr>
                    {["Step", "From cell", "Move limit", "Decisions", "Greatest penalty"]
                        .map(|heading| view! { <th scope="col">{heading}</th> })}
                </tr>
                {[0, 1, 2].map(|place| view! { <StepRow place stage=stages[place] size /> })}
            </tbody>
        </table>
        <p class="muted">
            "Decisions are roughly how many free choices are left from that cell. The penalty \
             is the most cells that a wrong choice can cost."
        </p>
        <Show when=move || has_attempts.get()>
            <BestAttempts retry_cell move_limit />
        </Show>
        <Settings plan />
    }
}

#[component]
fn StepRow(place: usize, stage: TypedStage, size: Size) -> impl IntoView {
    let program = use_studio().program;
    let is_present = program.select(move |watch| {
        watch
            .report()
            .is_some_and(|report| report.stage == Some(place))
    });
    let decisions =
        program.select(move |watch| watch.report()?.decisions_from(stage.value()?.first_cell));
    let figures = move || {
        let stage = stage.value();
        let figures = [
            stage.map(|stage| stage.first_cell as u64),
            stage.map(|stage| stage.move_limit),
            decisions.get().map(|decisions| decisions as u64),
            stage.map(|stage| stage.penalty(size) as u64),
        ];
        figures.map(|figure| view! { <td>{figure.map_or("?".into(), thousands)}</td> })
    };
    view! {
        <tr aria-current=move || aria(is_present.get())>
            <th scope="row">
                "Step " {Plan::NAMES[place]} <small class="muted">{PURPOSES[place]}</small>
            </th>
            {figures}
        </tr>
    }
}

#[component]
fn BestAttempts(retry_cell: TypedNumber, move_limit: TypedNumber) -> impl IntoView {
    let program = use_studio().program;
    let best = program.select(|watch| watch.best().iter().map(describe).collect::<Vec<_>>());
    let cannot_retry = move || aria(retry_cell.value().is_none() || move_limit.value().is_none());
    let row = move |rank: usize| {
        let retry = move || {
            Some(Order::Retry {
                rank,
                first_cell: retry_cell.value()? as usize,
                seed: program.fresh_seed(),
                move_limit: move_limit.value()?,
            })
        };
        view! {
            <li>
                <span>{move || best.read().get(rank).cloned()}</span>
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
        <h3>
            "The best attempts "
            <span class="muted">"are saved, and the plan goes on from them"</span>
        </h3>
        <ol class="best">
            <For each=move || 0..best.read().len() key=|&rank| rank children=row />
        </ol>
    }
}
