//! The answer: a picture, and lines to say aloud.

use leptos::ev::KeyboardEvent;
use leptos::html::Ol;
use leptos::prelude::*;

use super::card::Card;
use crate::play::explanation::Answer;
use crate::play::prose::thousands;
use crate::play::read_back::Marker;
use crate::ui::browser::events::key_press;
use crate::ui::components::controls::IconButton;
use crate::ui::components::keyed::Keyed;
use crate::ui::components::picture::Thumbnail;
use crate::ui::hooks::PlaybackSignal;
use crate::ui::state::{use_clipboard, use_desk, use_focus};

/// Shows nothing until the answer has been asked for.
#[component]
pub(crate) fn AnswerCard(playback: PlaybackSignal) -> impl IntoView {
    let desk = use_desk();
    let revealed = desk.session(|session| session.answer().cloned());
    let answer = Memo::new(move |_| revealed.get().unwrap_or_default());
    let text = move || revealed.read().as_ref().map(|answer| answer.text.clone());
    view! {
        <Show when=move || revealed.read().is_some()>
            <Card
                name="answer"
                title="Answer"
                actions=move || view! { <CopyButtons answer /> }
                attr:data-answer=text
            >
                <Keyed by=desk.opening>
                    <For
                        each=move || answer.get().read_backs.into_iter().enumerate()
                        key=Clone::clone
                        let((place, lines))
                    >
                        <Alternative place lines playback />
                    </For>
                </Keyed>
                <Show when=move || { answer.read().choices > 1 }>
                    <Choices answer />
                </Show>
                <For each=move || answer.get().notes key=String::clone let:note>
                    <p class="note">{note}</p>
                </For>
            </Card>
        </Show>
    }
}

#[component]
fn CopyButtons(answer: Memo<Answer>) -> impl IntoView {
    let clipboard = use_clipboard();
    let copy_answer = move |_| clipboard.copy("Answer", answer.get().text);
    let copy_command = move |_| clipboard.copy("Command", answer.get().command.unwrap_or_default());
    view! {
        <button on:click=copy_answer>"Copy"</button>
        <Show when=move || answer.read().command.is_some()>
            <button on:click=copy_command>"Twitch command"</button>
        </Show>
    }
}

/// There are two only where the player cannot know which the module wants.
#[component]
fn Alternative(place: usize, lines: Vec<String>, playback: PlaybackSignal) -> impl IntoView {
    let drawing = use_desk()
        .session(move |session| session.game().answer_thumbnail(place).unwrap_or_default());
    let list = if place == 0 {
        use_focus().read_back
    } else {
        NodeRef::new()
    };
    view! {
        {(place > 0).then(|| view! { <h3>"Or, if that is a strike"</h3> })}
        <div class="figure">
            <Thumbnail drawing />
            <ReadBack lines list playback />
        </div>
    }
}

#[component]
fn ReadBack(lines: Vec<String>, list: NodeRef<Ol>, playback: PlaybackSignal) -> impl IntoView {
    let marker = RwSignal::new(Marker::new(lines.len()));
    let marked = move || marker.get().line();
    let take_key = move |event: KeyboardEvent| {
        let press = key_press(&event);
        match press.key.as_str() {
            "ArrowLeft" if press.is_plain() => playback.step(-1),
            "ArrowRight" if press.is_plain() => playback.step(1),
            _ if marker.write().take_key(&press) => {}
            _ => return,
        }
        event.prevent_default();
    };
    let item = move |(place, line): (usize, &String)| {
        view! {
            <li
                class:said=move || place < marked()
                aria-current=move || (place == marked()).then_some("step")
                on:click=move |_| marker.write().tap(place)
            >
                {line.clone()}
            </li>
        }
    };
    let items = lines.iter().enumerate().map(item).collect_view();

    view! {
        <div>
            <ol
                node_ref=list
                class="read-back"
                tabindex="0"
                aria-label="Read-back"
                on:keydown=take_key
            >
                {items}
            </ol>
            <p class="unseen" aria-live="polite">
                {move || lines.get(marked()).cloned()}
            </p>
        </div>
    }
}

/// Steps through the solutions, where there are several.
#[component]
fn Choices(answer: Memo<Answer>) -> impl IntoView {
    let desk = use_desk();
    let choice = desk.session(|session| session.game().choice());
    let place = move || {
        format!(
            "Solution {} of {}",
            thousands(choice.get() + 1),
            thousands(answer.read().choices)
        )
    };
    let step = move |by| desk.act(|session| session.step_through_solutions(by));
    view! {
        <div class="row choices">
            <IconButton
                icon="back"
                label="Previous solution"
                is_framed=true
                on:click=move |_| step(-1)
            />
            <IconButton
                icon="forward"
                label="Next solution"
                is_framed=true
                on:click=move |_| step(1)
            />
            <span aria-live="polite">{place}</span>
        </div>
    }
}
