//! The answer: a picture, and lines to say aloud.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::play::explanation::Answer;
use crate::play::prose::thousands;
use crate::ui::app::app;
use crate::ui::board::{Shot, Thumbnail, table};
use crate::ui::clipboard::copy;
use crate::ui::widgets::{Button, Card};

#[component]
pub(in crate::ui) fn AnswerCard() -> impl IntoView {
    let app = app();
    let shown = app.watch(|session| session.answer().cloned());
    let is_shown = Memo::new(move |_| shown.read().is_some());
    let answer = Memo::new(move |_| shown.get().unwrap_or_default());
    let pictures = Memo::new(move |_| answer.read().read_backs.len());
    let actions = move || {
        let command = move |command: String| {
            view! { <Button label="Copy Twitch command" on=move || copy(app, "Command", command.clone()) /> }
        };
        view! {
            {move || answer.get().command.map(command)}
            <Button label="Copy" on=move || copy(app, "Answer", answer.get_untracked().text) />
        }
    };
    let figure = move |index: usize| {
        view! {
            {(index > 0).then(|| view! { <h3>"Or, if that is a strike"</h3> })}
            <div class="figure"><Thumbnail shot=Shot::Answer(index) /> <ReadBack answer index /></div>
        }
    };
    let note = |text: String| view! { <p class="note">{text}</p> };
    let card = move || {
        view! {
            <Card title="Answer" class="answer" actions>
                <div data-answer=move || shown.get().map(|answer| answer.text)>
                    {move || (0..pictures.get()).map(figure).collect_view()}
                    {move || answer.get().notes.into_iter().map(note).collect_view()}
                    <Choices answer />
                </div>
            </Card>
        }
    };
    move || is_shown.get().then(card)
}

#[component]
fn ReadBack(answer: Memo<Answer>, index: usize) -> impl IntoView {
    let table = table();
    let lines =
        Memo::new(move |_| answer.read().read_backs.get(index).cloned().unwrap_or_default());
    let marker = RwSignal::new(0_usize);
    Effect::new(move || {
        lines.track();
        marker.set(0);
    });
    let mark = move |by| {
        marker.set(
            marker.get_untracked().saturating_add_signed(by).min(lines.read_untracked().len()),
        );
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            " " if event.shift_key() => mark(-1),
            " " | "ArrowDown" => mark(1),
            "ArrowUp" => mark(-1),
            "ArrowLeft" => table.step_frame(-1),
            "ArrowRight" => table.step_frame(1),
            _ => return,
        }
        event.prevent_default();
    };
    let line = move |(at, text): (usize, String)| {
        // A tap on the marked line moves on; a tap on another marks that one.
        let on_click = move |_| marker.set(at + usize::from(marker.get_untracked() == at));
        view! {
            <li class:said=(at < marker.get()) aria-current=(at == marker.get()).then_some("step") on:click=on_click>
                {text}
            </li>
        }
    };
    view! {
        <div>
            <ol id=(index == 0).then_some("read-back") class="read-back" aria-label="Read-back" tabindex="0" on:keydown=on_key>
                {move || lines.get().into_iter().enumerate().map(line).collect_view()}
            </ol>
            <p class="unseen" aria-live="polite">{move || lines.read().get(marker.get()).cloned()}</p>
        </div>
    }
}

/// Steps through the solutions, where there are several.
#[component]
fn Choices(answer: Memo<Answer>) -> impl IntoView {
    let app = app();
    let choice = app.watch(|session| session.game().choice());
    let choices = Memo::new(move |_| answer.read().choices);
    let go = move |by: usize| {
        let next = (choice.get_untracked() + by) % choices.get_untracked().max(1);
        app.act(|session| session.choose(next));
    };
    let stepper = move || {
        view! {
            <div class="row choices">
                <Button label="Previous solution" icon="back" class="icon" on=move || go(choices.get_untracked() - 1) />
                <span aria-live="polite">
                    {move || format!("Solution {} of {}", thousands(choice.get() + 1), thousands(choices.get()))}
                </span>
                <Button label="Next solution" icon="forward" class="icon" on=move || go(1) />
            </div>
        }
    };
    move || (choices.get() > 1).then(stepper)
}
