//! The four kinds of help, and what they say.

use leptos::prelude::*;

use crate::play::help::{Advice, Help, Tone};
use crate::ui::app::app;
use crate::ui::widgets::{Button, Card};

#[component]
pub(in crate::ui) fn HelpCard() -> impl IntoView {
    let app = app();
    let advice = app.watch(|session| session.advice().cloned());
    let is_shown = app.watch(|session| session.answer().is_some());
    let toggle = move || if is_shown.get() { "Hide solution" } else { "Show solution" }.to_owned();
    let said = |Advice { tone, text, .. }| {
        let class = match tone {
            Tone::Plain => "advice",
            Tone::Good => "advice good",
            Tone::Mistake => "advice mistake",
        };
        view! { <p class=class>{text}</p> }
    };
    view! {
        <Card title="Help" class="help">
            <div class="row">
                <Button label="Check my work" on=app.acting(|session| session.help(Help::Check)) />
                <Button label="Hint" on=app.acting(|session| session.help(Help::Hint)) />
                <Button label="Do one step" on=app.acting(|session| session.help(Help::Step)) />
                <Button label=Signal::derive(toggle) class="primary" on=move || app.toggle_solution() />
            </div>
            <div aria-live="polite">{move || advice.get().map(said)}</div>
        </Card>
    }
}
