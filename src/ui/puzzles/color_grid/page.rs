use leptos::prelude::*;

use super::diagnosis::Diagnosis;
use super::gallery::Candidates;
use super::panels::{Panels, PictureFold};
use super::print_sheet::PrintSheet;
use super::rule_lines::RuleLines;
use super::stage::Stage;
use super::studio::{provide_studio, use_studio};
use super::tabs::Tabs;
use crate::play::color_grid::tab::Tab;
use crate::play::color_grid::{ColorGrid, summary};
use crate::ui::components::Workbench;
use crate::ui::components::cards::{Card, EndingCard, HelpCard, NewPuzzleButton, Settings};
use crate::ui::state::use_desk;

#[component]
pub(crate) fn StudioPage() -> impl IntoView {
    let desk = use_desk();
    let tab = provide_studio().tab;
    let gallery = move || {
        view! {
            <Show when=move || tab.get() == Tab::Design>
                <div class="candidates">
                    <Diagnosis />
                    <Candidates />
                </div>
            </Show>
        }
    };
    let designing = move || {
        view! {
            <Show when=move || tab.get() == Tab::Solve>
                <HelpCard />
                <Diagnosis />
            </Show>
            <Panels />
        }
    };
    view! {
        <Workbench
            kind=ColorGrid::KIND
            tabs=|| view! { <Tabs /> }
            stage=|| view! { <Stage /> }
            aside=gallery
            brief=|| view! { <RulesSummary /> }
            class:studio=true
        >
            <Show when=move || desk.is_generated() fallback=designing>
                <PuzzleCards />
            </Show>
        </Workbench>
        <PrintSheet />
    }
}

#[component]
fn PuzzleCards() -> impl IntoView {
    let desk = use_desk();
    let is_on_rung = desk.session(|session| session.rung().is_some());
    let is_exercise = desk.session(|session| session.attempt().exercise.is_some());
    view! {
        <HelpCard />
        <EndingCard />
        <Show when=move || !is_exercise.get()>
            <Card name="puzzle" title="Puzzle" actions=|| view! { <NewPuzzleButton /> }>
                <div class="row">
                    <Settings kind=ColorGrid::KIND />
                </div>
            </Card>
        </Show>
        <Show when=move || !is_on_rung.get()>
            <PictureFold />
        </Show>
    }
}

#[component]
fn RulesSummary() -> impl IntoView {
    let studio = use_studio();
    let lines = Memo::new(move |_| summary::of(&studio.rules.read(), &studio.look.read()));
    view! { <RuleLines lines /> }
}
