//! The puzzle as read or generated: its picture, its readout, and what is wrong with it.

use leptos::either::EitherOf5;
use leptos::html::Ol;
use leptos::prelude::*;

use super::buttons::{NewPuzzleButton, ShareButton};
use super::card::Card;
use super::edgework::PuzzleEdgework;
use super::readout_field::ReadoutField;
use super::same_or_another::SameOrAnother;
use super::settings::Settings;
use crate::browser::double_click::LEAVES;
use crate::browser::element::scroll_to;
use crate::components::controls::{Icon, aria};
use crate::components::messages::{Alert, ProblemText, Success};
use crate::components::thumbnail::Thumbnail;
use crate::hooks::on_change;
use crate::state::use_puzzle;
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::app::in_play;
use play::puzzle::kind::Kind;
use play::workspace::Workspace;
use play::workspace::entry;

#[component]
pub(crate) fn PuzzleCard(kind: &'static Kind) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let text = puzzle.select(|workspace| workspace.game().text());
    let readout = puzzle.select(|workspace| workspace.game().readout());
    let drawing = puzzle.select(|workspace| workspace.game().thumbnail());
    let is_blank = puzzle.select(entry::is_blank);
    let offers_example = puzzle.select(move |workspace| {
        entry::is_blank(workspace)
            || (!kind.has_readout() && workspace.game().edgework().serial.is_none())
    });
    let can_confirm = puzzle.select(entry::can_be_confirmed);
    let is_confirming = RwSignal::new(false);
    on_change(puzzle.opening, move || is_confirming.set(false));
    let focus = use_focus();
    let try_example = move |_| {
        app.update(actions::start::try_example);
        focus.scroll_to_board();
    };
    let readout_view = move || {
        view! {
            <Show
                when=move || puzzle.is_generated()
                fallback=move || view! { <ReadoutField kind text /> }
            >
                <code class="readout">{text}</code>
            </Show>
        }
    };
    let actions = move || {
        view! {
            <ShareButton link=move || puzzle.peek(in_play::share) />
            <NewPuzzleButton />
        }
    };

    view! {
        <Card name="puzzle" title="Puzzle" actions>
            // A generated puzzle's brief has its readout and its edgework.
            <div class="figure" data-readout=move || readout.get().filter(|_| !puzzle.is_generated())>
                <Thumbnail drawing />
                <div>
                    {kind.has_readout().then(readout_view)}
                    <Show when=move || !puzzle.is_generated()>
                        <PuzzleEdgework kind />
                    </Show>
                    <Status kind is_blank />
                    <Show when=move || can_confirm.get()>
                        <button
                            class="confirm"
                            aria-expanded=move || aria(is_confirming.get())
                            on:click=move |_| is_confirming.set(!is_confirming.get())
                        >
                            <Icon name="list" />
                            "Lines to confirm"
                        </button>
                    </Show>
                    <Show when=move || offers_example.get()>
                        <button class=LEAVES on:click=try_example>
                            "Try an example"
                        </button>
                    </Show>
                    <Show when=move || puzzle.is_generated()>
                        <div class="row">
                            <Settings kind />
                            <ModuleControlsButton />
                        </div>
                    </Show>
                </div>
            </div>
            <SameOrAnother />
            <Show when=move || can_confirm.get() && is_confirming.get()>
                <Confirmation />
            </Show>
        </Card>
    }
}

#[component]
fn ModuleControlsButton() -> impl IntoView {
    let puzzle = use_puzzle();
    let on_module = puzzle.select(|workspace| workspace.game().options().on_module);
    let focus = use_focus();
    let switch = move |_| {
        puzzle.act(|workspace| {
            workspace.change_attempt(|generated, game| {
                generated.use_module_controls(!generated.attempt.on_module, game)
            });
        });
        focus.scroll_to_board();
    };
    view! {
        <button aria-pressed=move || aria(on_module.get()) on:click=switch>
            "Module controls"
        </button>
    }
}

/// The puzzle in short lines, for the defuser to check.
#[component]
fn Confirmation() -> impl IntoView {
    let lines = use_puzzle().select(|workspace| {
        let module = workspace.kind.module.as_ref();
        module
            .map(|module| (module.confirmation)(workspace.game()))
            .unwrap_or_default()
    });
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        if let Some(list) = list.get() {
            scroll_to(&list);
        }
    });
    view! {
        <ol node_ref=list class="confirmation" aria-label="To confirm">
            {move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
        </ol>
    }
}

#[component]
fn Status(kind: &'static Kind, is_blank: Memo<bool>) -> impl IntoView {
    let puzzle = use_puzzle();
    let problem = puzzle.select(|workspace| workspace.problem().cloned());
    // The question has a place of its own, with its replies.
    let has_question = puzzle.select(|workspace| {
        entry::is_in_question(workspace) && workspace.game().readout().is_some()
    });
    let is_asked = puzzle.select(Workspace::is_asked);
    let is_manual_only = puzzle.select(Workspace::is_manual_only);
    let warnings = puzzle.select(entry::warnings);
    let has_warnings = move || !warnings.read().is_empty();
    let success = if kind.has_readout() {
        "This puzzle looks valid"
    } else {
        "That's all the edgework it needs"
    };

    let verdict = move || match problem.get() {
        Some(_) if has_question.get() => EitherOf5::D(()),
        Some(problem) if is_asked.get() => EitherOf5::A(view! { <Alert problem /> }),
        Some(_) if is_blank.get() => {
            EitherOf5::B(view! { <p class="muted">"Enter it on the board, or as text here."</p> })
        }
        Some(problem) => EitherOf5::C(view! { <ProblemText problem /> }),
        None if puzzle.is_generated() || is_manual_only.get() || has_warnings() => EitherOf5::D(()),
        None => EitherOf5::E(view! { <Success text=success /> }),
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
