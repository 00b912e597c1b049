//! The player's times on generated puzzles, and drills of single skills.

use leptos::html::Div;
use leptos::prelude::*;

use super::card::Card;
use crate::play::desk::Desk;
use crate::play::drill::{Drill, Question};
use crate::play::prose::join;
use crate::play::puzzle::Kind;
use crate::play::storage::scores::{Score, best, describe};
use crate::solver::random::seeded;
use crate::ui::browser::element::{after_render, focus_first_in};
use crate::ui::components::Each;
use crate::ui::components::controls::aria;
use crate::ui::components::keyed::Keyed;
use crate::ui::components::thumbnail::Thumbnail;
use crate::ui::hooks::now_and_on_change;
use crate::ui::state::use_desk;

const LATEST_SHOWN: usize = 5;

#[component]
pub(crate) fn PracticeCard(kind: &'static Kind) -> impl IntoView {
    let desk = use_desk();
    let scores = desk.select(Desk::scores);
    let is_empty = move || scores.read().is_empty();
    let actions = move || {
        view! {
            <button
                class="quiet"
                aria-disabled=move || aria(is_empty())
                on:click=move |_| desk.update(Desk::clear_scores)
            >
                "Clear times"
            </button>
        }
    };
    view! {
        <Card name="practice" title="Practice" actions>
            <Show when=is_empty fallback=move || view! { <Scores scores /> }>
                <p class="muted">"Your times show here once you finish a puzzle."</p>
            </Show>
            <Keyed by=desk.opening>
                <Drills kind />
            </Keyed>
        </Card>
    }
}

#[component]
fn Scores(scores: Memo<Vec<Score>>) -> impl IntoView {
    let row = |term: &'static str, score| {
        view! {
            <li>
                <span class="muted">{term}</span>
                {describe(score)}
            </li>
        }
    };
    let latest = move || scores.get().into_iter().take(LATEST_SHOWN).enumerate();
    view! {
        <ul class="scores">
            {move || best(&scores.read()).map(|score| row("Best unaided", score))}
            <Each each=latest key=|&entry| entry let((place, score))>
                {row(if place == 0 { "Latest" } else { "" }, score)}
            </Each>
        </ul>
    }
}

#[component]
fn Drills(kind: &'static Kind) -> impl IntoView {
    let drills = use_desk().peek(|desk| desk.session().game().drills());
    let open = RwSignal::new(None::<usize>);
    let button = move |(place, drill): (usize, &'static Drill)| {
        let is_open = move || open.get() == Some(place);
        view! {
            <button
                aria-pressed=move || aria(is_open())
                on:click=move |_| open.set((!is_open()).then_some(place))
            >
                {drill.name}
            </button>
        }
    };
    view! {
        <div class="row drills" role="group" aria-label="Drills">
            {drills.iter().enumerate().map(button).collect_view()}
        </div>
        <Each each=move || open.get() key=|&place| place let:place>
            <OpenDrill kind drill=&drills[place] />
        </Each>
    }
}

#[component]
fn OpenDrill(kind: &'static Kind, drill: &'static Drill) -> impl IntoView {
    let desk = use_desk();
    let draw = move || (drill.ask)(&mut seeded(desk.peek(Desk::entropy)));
    let question = RwSignal::new(draw());
    let verdict = Memo::new(move |_| question.with(Question::verdict));
    let options = Memo::new(move |_| question.with(Question::options));
    let picture = Memo::new(move |_| question.read().picture.clone());

    // The pressed button goes when the options change, so the first of the new ones takes over.
    let buttons = NodeRef::<Div>::new();
    let offered = Memo::new(move |_| (verdict.get(), options.get()));
    now_and_on_change(offered, move || {
        after_render(move || focus_first_in(buttons));
    });

    let give = move |option| question.write().given.push(option);
    let next = move || {
        view! {
            <button class="primary" on:click=move |_| question.set(draw())>
                "Next"
            </button>
        }
    };
    let mark = move |is_right| {
        let text = if is_right {
            "Right.".into()
        } else {
            format!("Not quite. {}", question.read().reason)
        };
        view! { <p class=if is_right { "good" } else { "mistake" }>{text}</p> }
    };
    view! {
        <div class="figure drill">
            <ShowLet some=picture let((readout, edgework))>
                <Thumbnail drawing=kind.preview(&readout, &edgework) />
            </ShowLet>
            <div>
                <p aria-live="polite">{move || question.read().prompt.clone()}</p>
                <div node_ref=buttons class="row">
                    <Show when=move || verdict.get().is_none() fallback=next>
                        <Each each=move || options.get() key=|&option| option let:option>
                            <button on:click=move |_| give(option)>{option}</button>
                        </Each>
                    </Show>
                </div>
                <div aria-live="polite">
                    <code>{move || join(&question.read().given, " ")}</code>
                    {move || verdict.get().map(mark)}
                </div>
            </div>
        </div>
    }
}
