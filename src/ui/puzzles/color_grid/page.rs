use leptos::prelude::*;

use super::editor::EditorCard;
use super::fill_card::{FillCard, FillStatus};
use super::picture_card::PictureCard;
use super::program_card::ProgramCard;
use super::rule_lines::RuleLines;
use super::stage::Stage;
use super::studio::{provide_studio, use_studio};
use crate::play::color_grid::{ColorGrid, summary};
use crate::play::puzzle::Mode;
use crate::play::session::Session;
use crate::ui::components::Workbench;
use crate::ui::components::cards::{Card, EndingCard, HelpCard, NewPuzzleButton, Settings};
use crate::ui::state::use_desk;

#[component]
pub(crate) fn StudioPage() -> impl IntoView {
    let desk = use_desk();
    let studio = provide_studio();
    let is_watching = studio.program.is_open;
    let before_save = Callback::new(move |()| studio.keep_found_grid());
    let is_on_rung = desk.session(|session| session.rung().is_some());
    let is_exercise = desk.session(|session| session.attempt().exercise.is_some());
    let awaits_answer = desk.session(Session::awaits_answer);
    let designing = move || {
        view! {
            <EditorCard />
            <FillCard />
            <Show when=move || desk.mode.get() != Mode::Read && !is_watching.get()>
                <HelpCard />
            </Show>
        }
    };
    view! {
        <Workbench
            kind=ColorGrid::KIND
            stage=|| view! { <Stage /> }
            brief=|| view! { <RulesSummary /> }
            before_save=Some(before_save)
        >
            <Show when=move || is_watching.get()>
                <ProgramCard />
            </Show>
            <Show when=move || desk.is_generated() fallback=designing>
                <HelpCard />
                <EndingCard />
                <Show when=move || !is_exercise.get() || awaits_answer.get()>
                    <GeneratedCard awaits_answer />
                </Show>
            </Show>
            <Show when=move || !is_on_rung.get()>
                <PictureCard />
            </Show>
        </Workbench>
    }
}

#[component]
fn GeneratedCard(awaits_answer: Memo<bool>) -> impl IntoView {
    view! {
        <Card name="puzzle" title="Puzzle" actions=|| view! { <NewPuzzleButton /> }>
            <div class="row">
                <Settings kind=ColorGrid::KIND />
            </div>
            <Show when=move || awaits_answer.get()>
                <FillStatus />
            </Show>
        </Card>
    }
}

#[component]
fn RulesSummary() -> impl IntoView {
    let studio = use_studio();
    let lines = Memo::new(move |_| summary::of(&studio.rules.read()));
    view! { <RuleLines lines /> }
}
