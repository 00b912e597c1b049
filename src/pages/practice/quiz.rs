//! A drill, or a review of mistakes: one question at a time on a full-size board, and a score at the end.

use leptos::prelude::*;

use crate::components::cards::RulesCard;
use crate::components::{BackLink, CellGrid, Icon, Picture, aria};
use crate::hooks::use_scroll_after_tap;
use crate::state::{AppSignal, use_app, use_focus};
use play::app::route::Route;
use play::app::{actions, records};
use play::practice::{Habit, QUESTIONS, Quiz};
use play::puzzle::board::{Input, Key};
use play::puzzle::help::Tone;
use play::puzzle::training::Drill;
use play::workspace::Outcome;
use solver::edgework::Edgework;

#[component]
pub(crate) fn QuizPage(
    /// With none, the questions are on the player's mistakes.
    drill: Option<&'static Drill>,
) -> impl IntoView {
    let app = use_app();
    let kind = select(app, |quiz| Some(quiz.asked.puzzle));
    let name = select(app, |quiz| quiz.asked.kind.name);
    let prompt = select(app, |quiz| quiz.question().prompt.clone());
    let source = select(app, |quiz| {
        let age = if quiz.asked.is_missed {
            "One you missed"
        } else {
            "A new one"
        };
        format!("{} · {age}", quiz.asked.puzzle.name())
    });
    let back = match kind.get_untracked().filter(|_| drill.is_some()) {
        Some(kind) => (Route::Path(kind), kind.name()),
        None => (Route::Mistakes, "Your mistakes"),
    };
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
                <BackLink route=back.0 label=back.1 />
                <Progress />
            </div>
            <h1>
                {move || drill.map_or(name.get(), |drill| drill.name)}
                {drill.is_none().then(|| view! { <small class="muted">{source}</small> })}
            </h1>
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
                <Feedback is_drill=drill.is_some() />
                <Show when=move || shows_rules.get() fallback=rules_button>
                    {move || kind.get().map(|kind| view! { <RulesCard kind edgework on_close=move || shows_rules.set(false) /> })}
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
    let options = select(app, |quiz| quiz.question().options.clone());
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

/// A quiz's buttons. Each keeps its place, so that a second tap on one never lands on the other.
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
fn Feedback(is_drill: bool) -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let feedback = select(app, Quiz::feedback);
    let score = select(app, Quiz::score);
    let again = move |_| {
        app.update(actions::practice::quiz_again);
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
                    <button class="end" class:primary=is_drill on:click=again>
                        {if is_drill { "Drill again" } else { "Ten more" }}
                    </button>
                    {(!is_drill).then(|| view! { <Schedule /> })}
                </div>
            </ShowLet>
        </div>
    }
}

/// When each kind that was asked comes back.
#[component]
fn Schedule() -> impl IntoView {
    let lines = use_app().select(|app| {
        let (mut habits, quiz) = (records::habits(&app.saves), app.navigation.quiz());
        habits.retain(|habit| quiz.is_some_and(|quiz| quiz.is_right_on(habit).is_some()));
        let line = |habit: Habit| (habit.kind.name, habit.schedule(app.saves.store.today()));
        habits.into_iter().map(line).collect::<Vec<_>>()
    });
    let item = |(name, schedule)| view! { <li>{name} ": " <b>{schedule}</b></li> };
    view! {
        <ul class="schedule">{move || lines.get().into_iter().map(item).collect_view()}</ul>
        <a class="button primary" href=Route::Mistakes.to_string()>
            "Done"
        </a>
    }
}
