//! The answer as chat messages for Twitch Plays, each a line to copy.

use leptos::prelude::*;

use crate::browser::double_click::is_repeat;
use crate::components::controls::{Field, Icon, verbatim};
use crate::components::messages::Complaint;
use crate::hooks::use_draft;
use crate::state::use_puzzle;
use crate::state::{Copying, use_app, use_clipboard};
use play::app::actions;
use play::puzzle::read_back::TwitchCommand;
use play::workspace::answer;

#[component]
pub(super) fn TwitchMessages() -> impl IntoView {
    let puzzle = use_puzzle();
    let messages = puzzle.select_module(|module, game| module.messages(game));
    let sent = puzzle.select(|workspace| answer::progress(workspace).messages_sent());
    let can_unsend = puzzle.select_module(|module, _| module.read_back.can_unsend());
    let why_none = puzzle.select_module(|module, game| match module.read_back.command(game) {
        TwitchCommand::Withheld(reason) => Some(reason),
        _ => None,
    });
    let unsend = move |click| {
        if !is_repeat(&click) {
            puzzle.act_on_module(|module, game| module.read_back.unsend(game));
        }
    };
    let is_empty =
        move || messages.read().is_empty() && why_none.get().is_none() && !can_unsend.get();
    view! {
        <div class="twitch" role="group" aria-label="Twitch Plays" hidden=is_empty>
            <div class="row">
                <h3>"Twitch Plays"</h3>
                <Show when=move || why_none.get().is_none()>
                    <NumberField />
                </Show>
            </div>
            {move || why_none.get().map(|reason| view! { <p class="muted">{reason}</p> })}
            <ol>
                <For each=move || messages.get().into_iter().enumerate() key=Clone::clone let((place, text))>
                    <Message place text sent />
                </For>
            </ol>
            // It comes last, so that it moves no message from under a double tap.
            <Show when=move || can_unsend.get()>
                <button class="quiet" on:click=unsend>
                    <Icon name="undo" />
                    "I didn't send it"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn Message(place: usize, text: String, sent: Memo<usize>) -> impl IntoView {
    let app = use_app();
    let clipboard = use_clipboard();
    let is_sent = move || place < sent.get();
    let message = StoredValue::new(text.clone());
    let copy = move |_| {
        clipboard.copying.set(Some(Copying {
            what: "Command",
            text: message.get_value(),
            warning: None,
            is_shown_in_place: true,
        }));
        app.update(|app| actions::module::send(app, place));
    };
    let label = move || {
        let again = if is_sent() { " again" } else { "" };
        format!("Copy{again}: {}", message.read_value().as_str())
    };
    view! {
        <li data-command=text.clone() class:sent=is_sent>
            <button aria-label=label on:click=copy>
                <code>{text.clone()}</code>
            </button>
        </li>
    }
}

#[component]
fn NumberField() -> impl IntoView {
    let puzzle = use_puzzle();
    let draft = use_draft(puzzle.select_module(|module, _| {
        let number = module.record.number;
        number.map(|number| number.to_string()).unwrap_or_default()
    }));
    let set = move |event| {
        let text = event_target_value(&event);
        let mut problem = None;
        puzzle.act_on_module(|module, _| problem = module.record.set_number(&text).err());
        draft.set(text, problem);
    };
    view! {
        <Field label="Module number">
            <input inputmode="numeric" {..verbatim()} prop:value=move || draft.text() on:input=set />
        </Field>
        <Complaint problem=Signal::derive(move || draft.problem()) />
    }
}
