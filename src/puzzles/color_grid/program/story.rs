//! The Program against the grid, told as Osborne tells it: the odds, the battle, and the plan.

use leptos::prelude::*;

use super::chart::Battle;
use super::plan::{TypedPlan, use_plan};
use super::war::War;
use crate::browser::double_click::is_repeat;
use crate::components::{Complaint, Keyed, aria};
use crate::hooks::use_list_item;
use crate::puzzles::color_grid::canvas::Still;
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::camera::Camera;
use play::studio::painter::GREYED;
use play::studio::program::{Order, Quarter, Report, small_rules};
use play::studio::{Edit, Mark, words};
use solver::color_grid::Preset;

#[component]
pub(crate) fn Story() -> impl IntoView {
    let studio = use_studio();
    let program = studio.program;
    let size = Memo::new(move |_| studio.rules.read().size());
    let chapters = move || {
        let plan = use_plan(size.get_untracked());
        view! {
            <RunButtons plan />
            <OtherSize />
            <Tally />
            <Legend />
            <Battle />
            <War plan />
            <Quarters />
        }
    };
    view! {
        <p>
            "Doug Osborne's own search has a perfect memory and an eraser. It fills the cell with the \
             fewest colours left, and when it gets stuck it erases back to its last choice."
        </p>
        <Show when=move || program.is_running.get() fallback=NoGridNote>
            <Keyed by=size>{chapters()}</Keyed>
        </Show>
    }
}

#[component]
fn RunButtons(plan: TypedPlan) -> impl IntoView {
    let studio = use_studio();
    let program = studio.program;
    let attempt = move || {
        Some(Order::Attempt {
            seed: program.fresh_seed(),
            move_limit: plan.move_limit.value()?,
        })
    };
    let lacks_limit = move || aria(plan.move_limit.value().is_none());
    let has_no_grid = move || studio.no_grid.read().is_some();
    // The plan runs until there is a grid, so without one it would never end.
    let war = move || {
        Some(Order::War {
            plan: plan.value().filter(|_| !has_no_grid())?,
            seed: program.fresh_seed(),
        })
    };
    let finish = move |_| {
        let seed = program.fresh_seed();
        program.launch(Some(Order::Rescue { seed }));
    };
    let race = move |_| {
        if let Some(attempt) = attempt() {
            studio.input.write().camera = Camera::default();
            program.start_race(attempt);
        }
    };
    // The settings are out of sight from here, so a press tells what is wrong with them.
    let refusal = RwSignal::new(None);
    let complaint = Signal::derive(move || {
        plan.problem()
            .filter(|problem| refusal.read().as_ref() == Some(problem))
    });
    view! {
        <div class="row runs" on:click=move |_| refusal.set(plan.problem())>
            <button
                class="primary"
                aria-disabled=move || aria(plan.value().is_none() || has_no_grid())
                on:click=move |_| program.launch(war())
            >
                "Run the plan"
            </button>
            <button aria-disabled=lacks_limit on:click=move |_| program.launch(attempt())>
                "New attempt"
            </button>
            <button title="Hand the attempt to the fast solver" on:click=finish>
                "Finish it"
            </button>
            <button title="Race the fast solver" aria-disabled=lacks_limit on:click=race>
                "Race"
            </button>
        </div>
        <Complaint problem=complaint />
        <Show when=has_no_grid>
            <NoGridNote />
        </Show>
    }
}

/// Grid #2213's rules at one size offer the other, until a grid is finished.
#[component]
fn OtherSize() -> impl IntoView {
    let studio = use_studio();
    let has_grid = studio.program.select(|watch| watch.answer().is_some());
    move || {
        let (small, full) = (small_rules(), Preset::ALL[0].rules());
        let rules = studio.rules.get();
        let (text, action, other) = if has_grid.get() {
            return None;
        } else if rules == full {
            let text =
                "Grid #2213 took it four days, so a run at this size will very likely fall short.";
            (text, "Try 8×16", small)
        } else if rules == small {
            let text = "This is Grid #2213 cut down to 8×16, which it can finish.";
            (text, "Try 16×32", full)
        } else {
            return None;
        };
        Some(view! {
            <p class="note offer">
                {text}
                <button on:click=move |click| {
                    if !is_repeat(&click) {
                        studio.make(Edit::Rules(other.clone()));
                    }
                }>{action}</button>
            </p>
        })
    }
}

#[component]
fn NoGridNote() -> impl IntoView {
    let rules = use_studio().rules;
    let text = move || match rules.read().is_layout() {
        true => words::not_for_layouts("The Program doesn't work"),
        false => "No grid fits these rules and pins. The Design tab shows why.".into(),
    };
    view! { <p class="note">{text}</p> }
}

#[component]
fn Legend() -> impl IntoView {
    let entries = [
        (
            "linear-gradient(90deg, #fff, #000)",
            "Darker: fewer colours left",
        ),
        (Mark::Last.ink(), "Last"),
        (Mark::Next.ink(), "Next"),
        (Mark::Pink.ink(), "Next cell's groups"),
        (Mark::Conflict.ink(), "Potential conflict"),
        (Mark::Erased.ink(), "Erased"),
        (GREYED, "Finished column"),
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
        let figure = use_list_item(figure, figures, |figure| &figure.0);
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{move || figure.get().1}</dd>
            </div>
        }
    };
    view! {
        <dl class="tally">
            <For each=move || figures.get() key=|figure| figure.0 children=row />
        </dl>
    }
}

#[component]
fn Quarters() -> impl IntoView {
    let studio = use_studio();
    let quarters = studio.program.select(|watch| {
        watch
            .report()
            .map(|report| report.quarters.clone())
            .unwrap_or_default()
    });
    let row = move |first: Quarter| {
        let title = first.title();
        let quarter = use_list_item(first, quarters, |quarter| &quarter.number);
        view! {
            <li>
                <Still scene=move || Some(quarter.read().scene(&studio.setup.read())) />
                <p>
                    <b>{title} ". "</b>
                    {move || quarter.read().text.clone()}
                </p>
            </li>
        }
    };
    view! {
        <h3>"Inventory"</h3>
        <Show when=move || quarters.read().is_empty()>
            <p class="muted">"It takes stock at the end of each quarter of the grid."</p>
        </Show>
        <ul class="quarters">
            <For each=move || quarters.get() key=|quarter| quarter.number children=row />
        </ul>
    }
}
