use leptos::prelude::*;

use super::chip::Chip;
use super::editor::EditorCard;
use super::fill_card::{FillCard, FillStatus};
use super::picture_card::PictureCard;
use super::program_card::ProgramCard;
use super::sets::SetChips;
use super::stage::Stage;
use super::studio::{provide_studio, use_studio};
use crate::play::color_grid::{ColorGrid, words};
use crate::play::puzzle::Mode;
use crate::play::session::Session;
use crate::ui::components::cards::{Card, HelpCard, NewPuzzleButton, Settings};
use crate::ui::components::{Each, Workbench};
use crate::ui::state::use_desk;

#[component]
pub(crate) fn StudioPage() -> impl IntoView {
    let desk = use_desk();
    let studio = provide_studio();
    let is_watching = studio.program.is_open;
    let before_save = Callback::new(move |()| studio.keep_found_grid());
    view! {
        <Workbench kind=ColorGrid::KIND stage=|| view! { <Stage /> } before_save=Some(before_save)>
            <Show when=move || is_watching.get()>
                <ProgramCard />
            </Show>
            <Show
                when=move || desk.is_generated()
                fallback=|| {
                    view! {
                        <EditorCard />
                        <FillCard />
                    }
                }
            >
                <GeneratedCard />
            </Show>
            <Show when=move || desk.mode.get() != Mode::Read && !is_watching.get()>
                <HelpCard />
            </Show>
            <PictureCard />
        </Workbench>
    }
}

/// A generated puzzle's settings, and its rules in words.
#[component]
fn GeneratedCard() -> impl IntoView {
    let studio = use_studio();
    let awaits_answer = use_desk().session(Session::awaits_answer);
    let bans = move || {
        let rules = studio.rules.get();
        studio
            .swatches
            .get()
            .into_iter()
            .map(move |swatch| (words::bans(&rules, swatch.color), swatch))
    };
    view! {
        <Card name="puzzle" title="Puzzle" actions=|| view! { <NewPuzzleButton /> }>
            <div class="row">
                <Settings kind=ColorGrid::KIND />
            </div>
            <div class="summary">
                <p class="muted">"Each colour has its share of every"</p>
                <SetChips />
                <ul>
                    <Each each=bans key=Clone::clone let((text, swatch))>
                        <li>
                            <Chip swatch />
                            {text}
                        </li>
                    </Each>
                </ul>
            </div>
            <Show when=move || awaits_answer.get()>
                <FillStatus />
            </Show>
        </Card>
    }
}
