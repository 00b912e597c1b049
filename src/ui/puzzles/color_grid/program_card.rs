//! The Program's card: its controls, its key, its tally and its chart.

use leptos::prelude::*;

use super::program_plan::{BestAttempts, NumberInput, WarPlan, use_number};
use super::studio::use_studio;
use crate::play::color_grid::Mark;
use crate::play::color_grid::program::{Chart, MOST_MOVES, MOVE_LIMIT, Order, Report, shrink};
use crate::solver::color_grid::MAX_PUZZLE_CELLS;
use crate::ui::components::cards::Card;
use crate::ui::components::{Complaint, Each, Field, IconButton, Keyed, aria};
use crate::ui::hooks::use_item;
use crate::ui::state::{use_desk, use_focus};

#[component]
pub(super) fn ProgramCard() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let focus = use_focus();
    let (program, search) = (studio.program, studio.search);
    let size = Memo::new(move |_| studio.rules.read().size());
    let move_limit = use_number("The move limit", MOVE_LIMIT, 1..=MOST_MOVES);
    let lacks_limit = move || aria(move_limit.value().is_none());
    Effect::new(move || {
        if let Some(limit) = move_limit.value() {
            program.act(|watch| watch.limit_moves(limit));
        }
    });

    let attempt = move || {
        Some(Order::Attempt {
            seed: program.fresh_seed(),
            move_limit: move_limit.value()?,
        })
    };
    let finish = move |_| {
        let seed = program.fresh_seed();
        program.launch(Some(Order::Rescue { seed }));
    };
    let race = move |_| {
        if let Some(attempt) = attempt() {
            program.act(|watch| watch.race(attempt));
            search.new_grid();
            focus.scroll_to_board();
        }
    };
    let close = move |_| {
        program.close();
        search.stop();
    };
    let actions =
        move || view! { <IconButton icon="close" label="Close The Program" on:click=close /> };

    view! {
        <Card name="program" title="The Program" actions>
            <div class="row">
                <button aria-disabled=lacks_limit on:click=move |_| program.launch(attempt())>
                    "New attempt"
                </button>
                <button on:click=finish>"Finish it"</button>
                <button aria-disabled=lacks_limit on:click=race>
                    "Race"
                </button>
                <Field label="Move limit">
                    <NumberInput number=move_limit />
                </Field>
            </div>
            <Complaint problem=Signal::derive(move || move_limit.problem()) />
            <Show when=move || { size.get().area() > MAX_PUZZLE_CELLS }>
                <p class="note">
                    "Grid #2213 took it four days, so a run at this size will very likely fall \
                     short." <button class="quiet" on:click=move |_| desk.update(shrink)>
                        "Try 8×16"
                    </button>
                </p>
            </Show>
            <Legend />
            <Tally />
            <Progress />
            <Keyed by=size>
                <WarPlan size=size.get_untracked() />
                <BestAttempts size=size.get_untracked() move_limit />
            </Keyed>
        </Card>
    }
}

#[component]
fn Legend() -> impl IntoView {
    let entries = [
        (
            "linear-gradient(90deg, #fff, #000)",
            "Colours open, all to one",
        ),
        (Mark::Last.ink(), "Last"),
        (Mark::Next.ink(), "Next"),
        (Mark::Conflict.ink(), "Potential conflict"),
        (Mark::Pink.ink(), "Its groups"),
        (Mark::Erased.ink(), "Erased"),
    ];
    let entry = |(ink, name): (&'static str, &'static str)| {
        view! {
            <li>
                <i class="ink" style:background=ink />
                {name}
            </li>
        }
    };
    view! { <ul class="key">{entries.map(entry)}</ul> }
}

#[component]
fn Tally() -> impl IntoView {
    let figures = use_studio()
        .program
        .select(|watch| watch.report().map(Report::figures).unwrap_or_default());
    let row = move |figure: (&'static str, String)| {
        let name = figure.0;
        let figure = use_item(figure, move |_| {
            figures.get().into_iter().find(|figure| figure.0 == name)
        });
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{move || figure.get().1}</dd>
            </div>
        }
    };
    view! {
        <dl class="tally">
            <Each each=move || figures.get() key=|figure| figure.0 children=row />
        </dl>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let chart = use_studio().program.select(|watch| {
        watch
            .report()
            .map(|report| report.chart.clone())
            .unwrap_or_default()
    });
    view! {
        <svg
            class="chart"
            role="img"
            aria-label="Cells filled against moves"
            viewBox=move || format!("0 0 {} {}", Chart::WIDTH, chart.read().cells)
            preserveAspectRatio="none"
        >
            <path d=move || chart.read().progress_path() />
            <path class="mistakes" d=move || chart.read().mistakes_path() />
        </svg>
        <p class="muted">
            "Cells filled against moves. Once a grid is finished, red marks each mistake."
        </p>
    }
}
