//! The four kinds of help, what takes their place in Manual only, and what they say.

use leptos::html::Div;
use leptos::prelude::*;

use super::card::Card;
use crate::browser::element::{after_render, scroll_to};
use crate::components::controls::Icon;
use crate::hooks::use_solution_toggle;
use crate::state::{use_app, use_focus, use_puzzle};
use play::app::actions;
use play::puzzle::board::Showing;
use play::puzzle::game::Command;
use play::puzzle::help::{Help, Tone};
use play::workspace::{Workspace, hand_work, manual_only, own_work};

const BY_HAND: &str = "No hints or answers here. Cellmate can review your work once the module is solved, or after New bomb.";

#[component]
pub(crate) fn HelpCard(
    /// Whether the solution is hidden by a button elsewhere, for now.
    #[prop(optional, into)]
    is_hidden_elsewhere: Signal<bool>,
) -> impl IntoView {
    let is_manual_only = use_puzzle().select(Workspace::is_manual_only);
    let reply = NodeRef::new();
    let help = move || {
        view! {
            <Card name="help" title="Help">
                <HelpButtons reply is_hidden_elsewhere />
                <Reply reply />
            </Card>
        }
    };
    view! {
        <Show when=move || is_manual_only.get() fallback=help>
            <Card name="help" title="By hand">
                <ManualButtons reply />
                <Reply reply />
            </Card>
        </Show>
    }
}

#[component]
fn HelpButtons(reply: NodeRef<Div>, is_hidden_elsewhere: Signal<bool>) -> impl IntoView {
    let puzzle = use_puzzle();
    let is_answering = puzzle.select(Workspace::is_answering);
    let has_solution = puzzle.select(hand_work::has_solution_to_show);
    let toggle_solution = use_solution_toggle();
    let show_or_hide = move |_| {
        if is_answering.get_untracked() {
            puzzle.act(Workspace::hide)
        } else {
            toggle_solution()
        }
    };
    let ask = move |help| {
        puzzle.act(|workspace| workspace.help(help));
        scroll_to_reply(reply);
    };
    view! {
        <div class="row">
            <button on:click=move |_| ask(Help::Check)>"Check my work"</button>
            <button on:click=move |_| ask(Help::Hint)>"Hint"</button>
            <button on:click=move |_| ask(Help::Step)>"Do one step"</button>
            <Show when=move || has_solution.get() && !is_hidden_elsewhere.get()>
                // In practice it is a spoiler, and not what the player needs next.
                <button class:primary=move || !puzzle.is_generated() on:click=show_or_hide>
                    {move || if is_answering.get() { "Hide solution" } else { "Show solution" }}
                </button>
            </Show>
            <Show when=move || !puzzle.is_generated()>
                <ReadBackButton reply />
            </Show>
        </div>
    }
}

#[component]
fn ManualButtons(reply: NodeRef<Div>) -> impl IntoView {
    let puzzle = use_puzzle();
    let can_review = puzzle.select(manual_only::can_be_reviewed);
    let review = move |_| {
        puzzle.act(manual_only::review);
        scroll_to_reply(reply);
    };
    view! {
        <div class="row">
            <ReadBackButton reply />
            <Show when=move || can_review.get()>
                <button class:primary=move || puzzle.is_generated() on:click=review>
                    {move || if puzzle.is_generated() { "Finish and review" } else { "Review my work" }}
                </button>
            </Show>
        </div>
        <Show when=move || !can_review.get()>
            <p class="remark">
                {move || if puzzle.is_generated() { "Nothing is checked as you go." } else { BY_HAND }}
            </p>
        </Show>
    }
}

#[component]
fn ReadBackButton(reply: NodeRef<Div>) -> impl IntoView {
    let puzzle = use_puzzle();
    let focus = use_focus();
    let is_offered = puzzle.select(|workspace| {
        own_work::is_offered(workspace) && workspace.showing() != Showing::OwnWork
    });
    let is_next =
        puzzle.select(|workspace| workspace.is_manual_only() && !workspace.is_generated());
    let read_back = move |_| {
        puzzle.act(own_work::read_back);
        if puzzle.peek(|workspace| workspace.showing() == Showing::OwnWork) {
            focus.scroll_to_board();
            focus.go_and_scroll_to_read_back();
        } else {
            focus.scroll_to_alert();
            scroll_to_reply(reply);
        }
    };
    view! {
        <Show when=move || is_offered.get()>
            <button class="own-work" class:primary=is_next on:click=read_back>
                "Use my answer"
            </button>
        </Show>
    }
}

#[component]
fn Reply(reply: NodeRef<Div>) -> impl IntoView {
    let app = use_app();
    let advice = use_puzzle().select(|workspace| workspace.advice().cloned());
    let way_back = move |place| {
        let go_back = move |_| app.update(|app| actions::undo::run(app, Command::GoBack(place)));
        view! {
            <button class="way-back" on:click=go_back>
                <Icon name="undo" />
                "Go back to just before it"
            </button>
        }
    };
    view! {
        <div node_ref=reply class="reply" aria-live="polite">
            <ShowLet some=advice let:advice>
                <p
                    class="advice"
                    class:good=advice.tone == Tone::Good
                    class:mistake=advice.tone == Tone::Mistake
                >
                    {advice.text}
                </p>
                {advice.has_more.then(|| view! { <p class="muted">"Press Hint again to see what to do."</p> })}
                {advice.way_back.map(way_back)}
            </ShowLet>
        </div>
    }
}

fn scroll_to_reply(reply: NodeRef<Div>) {
    after_render(move || {
        if let Some(reply) = reply.try_get_untracked().flatten() {
            scroll_to(&reply);
        }
    });
}
