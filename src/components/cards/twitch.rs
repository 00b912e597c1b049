//! The answer as chat messages for Twitch Plays, each a line to copy.

use leptos::prelude::*;

use crate::browser::double_click::is_repeat;
use crate::components::controls::{Field, Icon, verbatim};
use crate::components::messages::Complaint;
use crate::hooks::use_draft;
use crate::state::{Copying, use_clipboard, use_desk};
use play::app::session::Session;
use play::puzzle::read_back::TwitchCommand;

#[component]
pub(super) fn TwitchMessages() -> impl IntoView {
    let desk = use_desk();
    let messages = desk.session(Session::messages);
    let sent = desk.session(|session| session.progress().messages_sent());
    let can_unsend = desk.session(Session::can_unsend);
    let why_none = desk.session(|session| match session.command() {
        TwitchCommand::Withheld(reason) => Some(reason),
        _ => None,
    });
    let unsend = move |click| {
        if !is_repeat(&click) {
            desk.act(Session::unsend);
        }
    };
    view! {
        <div class="twitch" role="group" aria-label="Twitch Plays">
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
                    "I did not send it"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn Message(place: usize, text: String, sent: Memo<usize>) -> impl IntoView {
    let desk = use_desk();
    let clipboard = use_clipboard();
    let is_sent = move || place < sent.get();
    let message = StoredValue::new(text.clone());
    let copy = move |_| {
        clipboard.copying.set(Some(Copying {
            what: "Command",
            text: message.get_value(),
            is_shown_in_place: true,
        }));
        desk.update(|desk| desk.send(place));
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
    let desk = use_desk();
    let draft = use_draft(desk.session(|session| {
        let number = session.module().and_then(|module| module.number);
        number.map(|number| number.to_string()).unwrap_or_default()
    }));
    let set = move |event| {
        let text = event_target_value(&event);
        let outcome = desk.update(|desk| desk.act(|session| session.set_number(&text)));
        draft.set(text, outcome.err());
    };
    view! {
        <Field label="Module number">
            <input inputmode="numeric" {..verbatim()} prop:value=move || draft.text() on:input=set />
        </Field>
        <Complaint problem=Signal::derive(move || draft.problem()) />
    }
}
