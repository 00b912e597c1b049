//! The panels beside the board, of which one shows at a time.

mod apart;
mod bans;
mod colors;
mod export;
mod look;
mod real_size;
mod rules;
mod sets;
mod start;
mod stock;
mod texts;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::program::Story;
use super::studio::use_studio;
use crate::browser::element::sibling_towards;
use crate::components::aria;
use crate::components::cards::{NewPuzzleButton, Settings, ShareButton};
use crate::hooks::{now_and_on_change, on_change};
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use export::ExportPanel;
use look::LookPanel;
use play::studio::program::{Race, Racer};
use play::studio::tab::Tab;
use play::studio::{ColorGrid, links};
use rules::RulesPanel;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Panel {
    Story,
    Puzzle,
    Rules,
    Look,
    Export,
}

impl Panel {
    fn name(self) -> &'static str {
        match self {
            Self::Story => "Story",
            Self::Puzzle => "Puzzle",
            Self::Rules => "Grid rules",
            Self::Look => "Look",
            Self::Export => "Export",
        }
    }
}

#[component]
pub(super) fn Panels() -> impl IntoView {
    let puzzle = use_puzzle();
    let studio = use_studio();
    let is_exercise = puzzle.select(|workspace| {
        workspace
            .generated()
            .is_some_and(|generated| generated.is_exercise())
    });
    let offered = Memo::new(move |_| match studio.tab.get() {
        _ if is_exercise.get() && puzzle.is_generated() => &[Panel::Look, Panel::Export][..],
        _ if puzzle.is_generated() => &[Panel::Puzzle, Panel::Look, Panel::Export],
        Tab::Program => &[Panel::Story, Panel::Rules, Panel::Look, Panel::Export],
        _ => &[Panel::Rules, Panel::Look, Panel::Export],
    });
    // Few who play a daily puzzle want its look, so there no panel is open at first.
    let first = move || Some(offered.get_untracked()[0]).filter(|&panel| panel != Panel::Look);
    let open = RwSignal::new(first());
    on_change(offered, move || open.set(first()));
    let shows_texts = RwSignal::new(false);
    let open_texts = move || {
        if offered.get_untracked().contains(&Panel::Rules) {
            open.set(Some(Panel::Rules));
            shows_texts.set(true);
        }
    };
    // What a link got wrong is put right among the rules.
    now_and_on_change(puzzle.opening, move || {
        if puzzle.peek(|workspace| workspace.is_refusing()) {
            open_texts();
        }
    });
    on_change(Memo::new(move |_| studio.is_insisting.get()), move || {
        if studio.is_insisting.get_untracked() {
            open_texts();
        }
    });
    // Pressing the open tab again must not rebuild its panel, so the contents follow a memo.
    let shown = Memo::new(move |_| open.get());
    let is_open = move |panel| shown.get() == Some(panel);
    let name = move || shown.get().map(Panel::name);
    let tab = move |panel: Panel| {
        view! {
            <button
                role="tab"
                aria-selected=move || aria(is_open(panel))
                on:click=move |_| {
                    studio.is_insisting.set(false);
                    open.set(Some(panel));
                }
                on:keydown=follow_arrow
            >
                {panel.name()}
            </button>
        }
    };
    let contents = move || match shown.get() {
        None | Some(Panel::Story | Panel::Rules) => ().into_any(),
        Some(Panel::Puzzle) => view! { <PuzzlePanel /> }.into_any(),
        Some(Panel::Look) => view! { <LookPanel /> }.into_any(),
        Some(Panel::Export) => view! { <ExportPanel /> }.into_any(),
    };
    view! {
        <div class="panel-tabs">
            <div class="segments" role="tablist" aria-label="Panels">
                <For each=move || offered.get().iter().copied() key=|&panel| panel children=tab />
            </div>
            <Share />
        </div>
        <div class="card panel" role="tabpanel" aria-label=name hidden=move || name().is_none()>
            <h2 class="unseen">{name}</h2>
            // It stays while another panel is looked at, so that its settings do.
            <Show when=move || studio.tab.get() == Tab::Program>
                <div class="leaf story" hidden=move || !is_open(Panel::Story)>
                    <Story />
                </div>
            </Show>
            // It stays while a field has wrong text, which is kept nowhere else.
            <Show when=move || is_open(Panel::Rules) || studio.is_mistyped.get()>
                <div class="leaf" hidden=move || !is_open(Panel::Rules)>
                    <RulesPanel shows_texts />
                </div>
            </Show>
            {contents}
        </div>
    }
}

fn follow_arrow(event: KeyboardEvent) {
    let key = event.key();
    if matches!(key.as_str(), "ArrowLeft" | "ArrowRight")
        && let Some(tab) = sibling_towards(&event_target(&event), &key)
    {
        _ = tab.focus();
        tab.click();
    }
}

#[component]
fn PuzzlePanel() -> impl IntoView {
    view! {
        <div class="row">
            <Settings kind=ColorGrid::KIND />
            <NewPuzzleButton />
        </div>
    }
}

#[component]
fn Share() -> impl IntoView {
    let state = use_state();
    let studio = use_studio();
    let link = move || {
        // A race shows the fast solver's grid too, and that is the design once it has won.
        let winner = studio.program.race.read().as_ref().and_then(Race::winner);
        let shows_attempt = studio.shows_attempt() && winner != Some(Racer::Solver);
        state.peek(|state| links::to_share(state, shows_attempt))
    };
    view! { <ShareButton link /> }
}
