//! The puzzle as read or generated: its picture, its readout, and what is wrong with it.

use leptos::either::EitherOf5;
use leptos::ev::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

use super::card::Card;
use super::edgework::Edgework;
use super::settings::Settings;
use crate::play::desk::Desk;
use crate::play::link::Link;
use crate::play::puzzle::Kind;
use crate::play::session::Session;
use crate::ui::components::controls::{Icon, aria, verbatim};
use crate::ui::components::messages::{Alert, ProblemText, Success};
use crate::ui::components::picture::Thumbnail;
use crate::ui::hooks::use_draft;
use crate::ui::state::{absolute, use_clipboard, use_desk, use_focus};

#[component]
pub(crate) fn PuzzleCard(kind: &'static Kind) -> impl IntoView {
    let desk = use_desk();
    let text = desk.session(|session| session.game().text());
    let readout = desk.session(|session| session.game().readout());
    let drawing = desk.session(|session| session.game().thumbnail());
    let is_blank = Memo::new(move |_| text.read().trim().is_empty());
    let focus = use_focus();
    let try_example = move |_| {
        desk.act(Session::try_example);
        focus.scroll_to_board();
    };
    let actions = move || {
        view! {
            <ShareButton link=move || desk.peek(|desk| desk.session().share()) />
            <NewPuzzleButton />
        }
    };

    view! {
        <Card name="puzzle" title="Puzzle" actions>
            <div class="figure" data-readout=readout>
                <Thumbnail drawing />
                <div>
                    <Show
                        when=move || desk.is_generated()
                        fallback=move || view! { <ReadoutField kind text /> }
                    >
                        <code class="readout">{text}</code>
                    </Show>
                    <Edgework kind />
                    <Status is_blank />
                    <Show when=move || is_blank.get()>
                        <button on:click=try_example>"Try an example"</button>
                    </Show>
                    <Show when=move || desk.is_generated()>
                        <div class="row">
                            <Settings kind />
                            <ModuleControlsButton />
                        </div>
                    </Show>
                </div>
            </div>
        </Card>
    }
}

#[component]
pub(crate) fn ShareButton(link: impl Fn() -> Link + 'static) -> impl IntoView {
    let clipboard = use_clipboard();
    view! {
        <button on:click=move |_| clipboard.copy("Link", absolute(&link()))>
            <Icon name="link" />
            "Share"
        </button>
    }
}

#[component]
pub(crate) fn NewPuzzleButton() -> impl IntoView {
    let desk = use_desk();
    view! {
        <button on:click=move |_| desk.update(Desk::new_puzzle)>
            <Icon name="new" />
            "New puzzle"
        </button>
    }
}

#[component]
fn ModuleControlsButton() -> impl IntoView {
    let desk = use_desk();
    let on_module = desk.session(|session| session.attempt().on_module);
    let focus = use_focus();
    let switch = move |_| {
        desk.act(|session| session.use_module_controls(!session.attempt().on_module));
        focus.scroll_to_board();
    };
    view! {
        <button aria-pressed=move || aria(on_module.get()) on:click=switch>
            "Module controls"
        </button>
    }
}

#[component]
fn ReadoutField(kind: &'static Kind, text: Memo<String>) -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    // Text that is refused for its length never reaches the puzzle, and stays here alone.
    let draft = use_draft(text);
    let retype = move |event: Event| {
        let how = event
            .dyn_ref()
            .map(InputEvent::input_type)
            .unwrap_or_default();
        let typed = event_target_value(&event);
        focus.prefers_readout.set_value(true);
        desk.act(|session| session.retype(&typed, how.starts_with("insertFrom")));
        draft.keep(typed, None);
    };
    view! {
        <textarea
            node_ref=focus.readout
            id="readout"
            class="readout"
            rows="2"
            placeholder=kind.example
            aria-label="Readout"
            aria-describedby="status"
            {..verbatim()}
            prop:value=move || draft.text()
            on:input=retype
        />
    }
}

#[component]
fn Status(is_blank: Memo<bool>) -> impl IntoView {
    let desk = use_desk();
    let problem = desk.session(|session| session.problem().cloned());
    let is_asked = desk.session(Session::is_asked);
    let warnings = desk.session(|session| session.game().warnings());
    let has_warnings = move || !warnings.read().is_empty();

    let verdict = move || match problem.get() {
        Some(problem) if is_asked.get() => EitherOf5::A(view! { <Alert problem /> }),
        Some(_) if is_blank.get() => EitherOf5::B(
            view! { <p class="muted">"Type it here or on the board, or click it in."</p> },
        ),
        Some(problem) => EitherOf5::C(view! { <ProblemText problem /> }),
        None if desk.is_generated() || has_warnings() => EitherOf5::D(()),
        None => EitherOf5::E(view! { <Success text="The module can show this puzzle" /> }),
    };
    view! {
        <div id="status" class="status">
            {verdict}
            <Show when=has_warnings>
                <ul class="warnings" data-warning="">
                    <For each=move || warnings.get() key=String::clone let:warning>
                        <li>{warning}</li>
                    </For>
                </ul>
            </Show>
        </div>
    }
}
