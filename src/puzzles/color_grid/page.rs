use leptos::prelude::*;

use super::gallery::Candidates;
use super::make_it::MakeIt;
use super::panels::Panels;
use super::print_sheet::PrintSheet;
use super::rule_lines::RuleLines;
use super::stage::Stage;
use super::studio::{provide_studio, use_studio};
use super::tabs::Tabs;
use crate::components::cards::HelpCard;
use crate::components::{Theatre, Workbench};
use crate::state::use_puzzle;
use play::studio::tab::Tab;
use play::studio::{ColorGrid, summary};

#[component]
pub(crate) fn StudioPage() -> impl IntoView {
    let puzzle = use_puzzle();
    let tab = provide_studio().tab;
    let gallery = move || {
        view! {
            <Show when=move || tab.get() == Tab::Design>
                <div class="candidates">
                    <Candidates />
                </div>
            </Show>
        }
    };
    let design_cards = move || {
        view! {
            <Show when=move || tab.get() == Tab::Solve>
                <HelpCard />
            </Show>
            <Panels />
        }
    };
    view! {
        <Workbench
            kind=ColorGrid::KIND
            tabs=|| view! { <Tabs /> }
            stage=|| view! { <Stage /> }
            theatre=PuzzleTheatre
            aside=gallery
            brief=|| view! { <RulesSummary /> }
            class:studio=true
        >
            <Show when=move || puzzle.is_generated() fallback=design_cards>
                <PuzzleCards />
            </Show>
        </Workbench>
        <MakeIt />
        <PrintSheet />
    }
}

#[component]
fn PuzzleCards() -> impl IntoView {
    let puzzle = use_puzzle();
    let is_on_rung = puzzle.select(|workspace| workspace.rung().is_some());
    let is_hidden_elsewhere = puzzle.select(|workspace| workspace.answer().is_some());
    view! {
        <HelpCard is_hidden_elsewhere />
        <Show when=move || !is_on_rung.get()>
            <Panels />
        </Show>
    }
}

#[component]
fn RulesSummary() -> impl IntoView {
    let studio = use_studio();
    let lines = Memo::new(move |_| summary::of(&studio.rules.read(), &studio.look.read()));
    view! { <RuleLines lines /> }
}

/// It has the attributes of the board whose place it takes.
#[component]
fn PuzzleTheatre() -> impl IntoView {
    let setup = use_studio().setup;
    view! {
        <Theatre
            attr:data-rules=move || setup.read().rules.to_string()
            attr:data-readout=move || setup.with(|setup| setup.pins.to_text(&setup.rules))
        />
    }
}
