//! The four kinds of help, and what they say.

use leptos::html::Div;
use leptos::prelude::*;

use super::card::Card;
use crate::browser::element::{after_render, scroll_to};
use crate::components::controls::Icon;
use crate::hooks::use_solution_toggle;
use crate::state::use_app;
use crate::state::use_puzzle;
use play::app::actions;
use play::puzzle::game::Command;
use play::puzzle::help::{Help, Tone};
use play::workspace::Workspace;
use play::workspace::hand_work;

#[component]
pub(crate) fn HelpCard(
    /// Whether the solution is hidden by a button elsewhere, for now.
    #[prop(optional, into)]
    is_hidden_elsewhere: Signal<bool>,
) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let advice = puzzle.select(|workspace| workspace.advice().cloned());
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
    let reply = NodeRef::<Div>::new();
    let ask = move |help| {
        puzzle.act(|workspace| workspace.help(help));
        after_render(move || {
            if let Some(reply) = reply.try_get_untracked().flatten() {
                scroll_to(&reply);
            }
        });
    };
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
        <Card name="help" title="Help">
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
            </div>
            <div node_ref=reply class="reply" aria-live="polite">
                <ShowLet some=advice let:advice>
                    <p
                        class="advice"
                        class:good=advice.tone == Tone::Good
                        class:mistake=advice.tone == Tone::Mistake
                    >
                        {advice.text}
                    </p>
                    {advice.has_more.then(|| view! { <p class="muted">"Hint again says what to do."</p> })}
                    {advice.way_back.map(way_back)}
                </ShowLet>
            </div>
        </Card>
    }
}
