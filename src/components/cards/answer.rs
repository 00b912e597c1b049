//! The answer as lines to say aloud, and what came of saying them.

use std::borrow::Cow;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::card::Card;
use super::read_back::{ReadBack, use_marker};
use super::strike::StrikeHelp;
use super::twitch::TwitchMessages;
use crate::browser::double_click::is_repeat;
use crate::browser::events::is_by_pointer;
use crate::components::controls::aria;
use crate::components::thumbnail::Thumbnail;
use crate::hooks::use_shortcut;
use crate::state::use_puzzle;
use crate::state::{use_app, use_clipboard, use_focus};
use play::app::actions;
use play::app::shortcut::Shortcut;
use play::puzzle::board::Showing;
use play::puzzle::explanation::Answer;
use play::puzzle::mode::Mode;
use play::puzzle::read_back::Line;
use play::workspace::answer;
use play::workspace::entry;

/// Shows nothing until the answer has been asked for.
#[component]
pub(crate) fn AnswerCard() -> impl IntoView {
    let puzzle = use_puzzle();
    let revealed = puzzle.select(|workspace| answer::shown(workspace).map(Cow::into_owned));
    let is_own = Memo::new(move |_| puzzle.showing.get() == Showing::OwnWork);
    let answer = Memo::new(move |_| revealed.get().unwrap_or_default());
    // While a film shows, its theatre has the attribute.
    let text = puzzle.select(|workspace| {
        let answer = workspace
            .answer()
            .filter(|_| workspace.showing() != Showing::Film);
        answer.map(|answer| answer.text.clone())
    });
    let has_struck = puzzle.select(|workspace| {
        answer::progress(workspace).has_just_struck() && answer::has_listener(workspace)
    });
    let is_amending = puzzle.select_module(|module, _| module.read_back.is_amending());
    let alternative = Memo::new(move |_| answer.read().read_backs.get(1).cloned());
    let is_awaited = puzzle.select(answer::awaits_correction);
    let is_done = puzzle.select_module(|module, _| module.is_done());
    let logged = puzzle.select(|workspace| entry::disputed_answer(workspace).map(str::to_owned));
    let caveat = move || {
        answer
            .get()
            .caveat
            .map(|text| view! { <p class="caveat">{text}</p> })
    };
    // In practice and beside a film, there is no defuser to say it to.
    let is_plain = move || puzzle.is_generated() || puzzle.shows_film();
    let plain = move || {
        view! {
            <Card name="answer" title=if is_own.get() { "Your work" } else { "Answer" } attr:data-answer=text>
                <Show when=move || !puzzle.is_generated()>{caveat}</Show>
                <ReadBack />
                <ShowLet some=alternative let:lines>
                    <Alternative lines />
                </ShowLet>
                <Notes answer />
            </Card>
        }
    };
    view! {
        <Show when=move || revealed.read().is_some() && is_plain()>{plain}</Show>
        // It keeps the card's place, so that the field does not jump while it is corrected.
        <Show when=move || is_awaited.get()>
            <Card name="answer" title="Say this">
                <p class="muted">"No answer yet. See below for what the puzzle needs."</p>
            </Card>
        </Show>
        <Show when=move || revealed.read().is_some() && !is_plain()>
            <Card
                name="answer"
                title="Say this"
                actions=move || view! { <CopyButton answer /> }
                attr:data-answer=text
                attr:data-done=is_done
            >
                <Show when=move || has_struck.get()>
                    <StrikeHelp is_own />
                </Show>
                <Show when=move || is_amending.get()>
                    <Amending />
                </Show>
                <ShowLet some=logged let:logged>
                    <p class="note caveat">"The module logged a different answer: " <code>{logged}</code></p>
                </ShowLet>
                {caveat}
                <ReadBack />
                <ShowLet some=alternative let:lines>
                    <Alternative lines />
                </ShowLet>
                <Notes answer />
                <Show when=move || is_own.get()>
                    <p class="remark">"This is your own answer. It hasn't been checked."</p>
                </Show>
                <Show when=move || !is_done.get()>
                    <TwitchMessages />
                </Show>
                <Actions />
            </Card>
        </Show>
    }
}

#[component]
fn Notes(answer: Memo<Answer>) -> impl IntoView {
    view! {
        <For each=move || answer.get().notes key=String::clone let:note>
            <p class="remark">{note}</p>
        </For>
    }
}

#[component]
fn CopyButton(answer: Memo<Answer>) -> impl IntoView {
    let clipboard = use_clipboard();
    view! {
        <button class="quiet" on:click=move |_| clipboard.copy("Answer", answer.get().text)>
            "Copy"
        </button>
    }
}

/// Says that the lines leave out what has been pressed, and offers them all.
#[component]
fn Amending() -> impl IntoView {
    let puzzle = use_puzzle();
    let focus = use_focus();
    let start_again = move |_| {
        puzzle.act_on_module(|module, game| module.read_back.start_again(game));
        focus.go_to_read_back();
    };
    view! {
        <div class="row amending">
            <h3>"Carry on from here"</h3>
            <button class="quiet end" on:click=start_again>
                "Start over"
            </button>
        </div>
    }
}

/// A second read-back, for when the player cannot know which answer the module wants.
#[component]
fn Alternative(lines: Vec<Line>) -> impl IntoView {
    let drawing =
        use_puzzle().select(|workspace| workspace.game().answer_thumbnail(1).unwrap_or_default());
    let items = lines.into_iter().map(|line| view! { <li>{line.text}</li> });
    view! {
        <h3>"If that gives a strike"</h3>
        <div class="figure alternative">
            <Thumbnail drawing />
            <ol aria-label="What to press after a strike">{items.collect_view()}</ol>
        </div>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let focus = use_focus();
    let marker = use_marker();

    let is_done = puzzle.select_module(|module, _| module.is_done());
    let next_line = move |click: MouseEvent| {
        marker.mark(marker.line.get_untracked() + 1);
        if is_by_pointer(&click) {
            focus.go_to_read_back();
        }
    };
    let set_done = move |is_done| app.update(|app| actions::module::set_done(app, is_done));
    // The Souvenir module asks about a puzzle once it is solved.
    let show_puzzle = move |_| {
        app.update(|app| actions::tabs::switch(app, Mode::Read));
        focus.scroll_to_board();
    };
    let strike = move || {
        app.update(actions::module::strike);
        focus.go_and_scroll_to_read_back();
    };
    use_shortcut(Shortcut::Strike, strike);

    view! {
        <div class="row answer-actions">
            <Show when=move || !is_done.get() fallback=move || view! { <button on:click=show_puzzle>"Show the puzzle"</button> }>
                <button
                    class:primary=move || !marker.is_over()
                    aria-disabled=move || aria(marker.is_over())
                    on:click=next_line
                >
                    "Next line"
                    <kbd aria-hidden="true">"Space"</kbd>
                </button>
            </Show>
            <button
                class:primary=move || marker.is_over() && !is_done.get()
                title="Alt+Enter"
                aria-pressed=move || aria(is_done.get())
                on:click=move |click| {
                    if !is_repeat(&click) {
                        set_done(!is_done.get_untracked());
                    }
                }
            >
                "Solved"
            </button>
            <button
                title="Alt+X"
                aria-disabled=move || aria(is_done.get())
                on:click=move |click| {
                    if !is_repeat(&click) {
                        strike();
                    }
                }
            >
                "Strike"
            </button>
        </div>
    }
}
