//! A drill: one question at a time on a full-size board, and a score at the end.

use leptos::prelude::*;

use crate::components::cards::RulesCard;
use crate::components::{BackLink, CellGrid, Icon, Picture, aria};
use crate::hooks::use_scroll_after_tap;
use crate::state::{AppSignal, use_app, use_focus};
use play::app::actions;
use play::app::route::Route;
use play::practice::{QUESTIONS, Quiz};
use play::puzzle::board::{Input, Key};
use play::puzzle::help::Tone;
use play::puzzle::kind::Kind;
use play::workspace::Outcome;
use solver::edgework::Edgework;

#[component]
pub(crate) fn DrillPage(kind: &'static Kind) -> impl IntoView {
    let app = use_app();
    let name = select(app, |quiz| quiz.drill.name);
    let prompt = select(app, |quiz| quiz.question.prompt.clone());
    let shows_rules = RwSignal::new(false);
    let edgework = Memo::new(|_| Edgework::default());
    let rules_button = move || {
        view! {
            <button class="quiet" on:click=move |_| shows_rules.set(true)>
                <Icon name="book" />
                "Rules"
            </button>
        }
    };
    use_focus().go_to_board();
    view! {
        <div class="drill">
            <div class="row">
                <BackLink route=Route::Path(kind) label=kind.name() />
                <Progress />
            </div>
            <h1>{name}</h1>
            <p class="prompt" aria-live="polite">
                {prompt}
            </p>
            <div class="casing">
                <div class="board-area">
                    <QuestionBoard />
                </div>
            </div>
            <div class="controls">
                <Options />
                <Buttons />
                <Feedback />
                <Show when=move || shows_rules.get() fallback=rules_button>
                    <RulesCard kind edgework on_close=move || shows_rules.set(false) />
                </Show>
            </div>
        </div>
    }
}

/// A part of the quiz.
fn select<T>(app: AppSignal, part: fn(&Quiz) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    app.navigation
        .select(move |navigation| navigation.quiz().map(part).unwrap_or_default())
}

fn answer(app: AppSignal, change: impl FnOnce(&mut Quiz)) {
    app.update(|app| actions::practice::answer(app, change));
}

#[component]
fn Progress() -> impl IntoView {
    let app = use_app();
    let number = select(app, Quiz::number);
    let marks = select(app, |quiz| quiz.marks().to_vec());
    let pip = move |place: usize| {
        let class = move || match marks.read().get(place) {
            Some(true) => "right",
            Some(false) => "wrong",
            None => "",
        };
        view! { <i class=class /> }
    };
    view! {
        <p class="progress end">
            {move || format!("Question {} of {QUESTIONS}", number.get())}
            <span aria-hidden="true">{(0..QUESTIONS).map(pip).collect_view()}</span>
        </p>
    }
}

#[component]
fn QuestionBoard() -> impl IntoView {
    let app = use_app();
    let drawing = select(app, Quiz::drawing);
    let emphases = select(app, Quiz::emphases);
    let cursor = select(app, Quiz::cursor);
    let emphasis = Callback::new(move |spot| {
        let emphases = emphases.read();
        let found = emphases.iter().find(|&&(other, _)| other == spot);
        found.map_or("", |&(_, class)| class)
    });
    let send = Callback::new(move |input| {
        match input {
            Input::Press(spot, _) => answer(app, |quiz| quiz.pick(spot)),
            Input::Key(Key::Use(_)) => answer(app, |quiz| quiz.pick(quiz.cursor())),
            Input::Key(Key::Arrow(way, _)) => answer(app, |quiz| quiz.move_cursor(way)),
            _ => return Outcome::Ignored,
        }
        Outcome::Taken
    });
    view! {
        <CellGrid drawing cursor emphasis send>
            <Picture drawing />
        </CellGrid>
    }
}

#[component]
fn Options() -> impl IntoView {
    let app = use_app();
    let options = select(app, |quiz| quiz.question.options.clone());
    let chosen = select(app, Quiz::option);
    let is_marked = select(app, Quiz::is_marked);
    view! {
        <div class="row options" role="group" aria-label="Options">
            <For each=move || options.get().into_iter().enumerate() key=|&option| option let((place, name))>
                <button
                    aria-pressed=move || aria(chosen.get() == Some(place))
                    aria-disabled=move || aria(is_marked.get())
                    on:click=move |_| answer(app, |quiz| quiz.choose(place))
                >
                    {name}
                </button>
            </For>
        </div>
    }
}

/// A drill's buttons. Each keeps its place, so that a second tap on one never lands on the other.
#[component]
fn Buttons() -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let button = move |label: &'static str, can: fn(&Quiz) -> bool, change: fn(&mut Quiz)| {
        let is_due = select(app, can);
        let press = move |_| {
            answer(app, change);
            if app.peek(|app| app.navigation.quiz().is_some_and(|quiz| !quiz.is_marked())) {
                focus.go_to_board();
            }
        };
        view! {
            <button class:primary=is_due aria-disabled=move || aria(!is_due.get()) on:click=press>
                {label}
            </button>
        }
    };
    view! {
        <div class="row buttons">
            {button("Check", Quiz::can_mark, Quiz::mark)}
            {button("Next", Quiz::can_go_on, Quiz::go_on)}
        </div>
    }
}

#[component]
fn Feedback() -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let feedback = select(app, Quiz::feedback);
    let score = select(app, Quiz::score);
    let again = move |_| {
        app.update(actions::practice::drill_again);
        focus.go_to_board();
        focus.scroll_to_board();
    };
    let reply = use_scroll_after_tap(select(app, Quiz::is_marked));
    view! {
        <div node_ref=reply class="reply" aria-live="polite">
            <ShowLet some=feedback let:feedback>
                <p class=if feedback.tone == Tone::Good { "good" } else { "mistake" }>{feedback.text}</p>
            </ShowLet>
            <ShowLet some=score let:score>
                <div class="card row total">
                    <h2>{format!("{score} of {QUESTIONS} right")}</h2>
                    <button class="primary end" on:click=again>
                        "Drill again"
                    </button>
                </div>
            </ShowLet>
        </div>
    }
}
