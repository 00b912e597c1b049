//! A win: the finished picture, the time, how it compares, and the way on.

use leptos::prelude::*;

use crate::browser::double_click::LEAVES;
use crate::components::controls::Icon;
use crate::components::replay::Replay;
use crate::components::thumbnail::Thumbnail;
use crate::hooks::use_scroll_after_tap;
use crate::state::{absolute, use_app, use_clipboard, use_focus, use_router};
use play::app::actions;
use play::app::ending::Ending;
use play::app::route::Route;
use play::practice::Split;
use solver::text::link::Link;

#[component]
pub(crate) fn EndingCard() -> impl IntoView {
    let ending = use_app().select(|app| Ending::of(app.open.as_ref()?, &app.saves));
    let is_shown = Memo::new(move |_| ending.read().is_some());
    let card = use_scroll_after_tap(is_shown);
    view! {
        <Show when=move || is_shown.get()>
            <div node_ref=card class="ending" role="region" aria-label="Result">
                {move || ending.get().map(|ending| view! { <Outcome ending /> })}
            </div>
        </Show>
    }
}

#[component]
fn Outcome(ending: Ending) -> impl IntoView {
    let router = use_router();
    let focus = use_focus();
    let clipboard = use_clipboard();
    let go_on = move |_| {
        match &ending.next {
            Some(route) => router.start(route),
            None => router.step(actions::start::new_puzzle),
        }
        focus.go_to_board();
    };
    let is_replaying = RwSignal::new(false);
    let replay_button =
        || view! { <button on:click=move |_| is_replaying.set(true)>"Replay"</button> };
    let mistakes_link =
        || view! { <a class="button" href=Route::Mistakes.to_string()>"Your mistakes"</a> };
    let copy_button = move |(text, link): (String, Link)| {
        let copy = move |_| clipboard.copy("Result", format!("{text}\n{}", absolute(&link)));
        view! {
            <button on:click=copy>
                <Icon name="link" />
                "Copy result"
            </button>
        }
    };
    view! {
        <Thumbnail drawing=ending.picture />
        <div class="words">
            <h2>"Well done"</h2>
            {ending.score.map(|score| view! { <p class="score">{score}</p> })}
            <p class="muted">{ending.remarks.join(" ")}</p>
        </div>
        <div class="row">
            <button class=format!("primary {LEAVES}") on:click=go_on>
                "Next"
            </button>
            {ending.result.map(copy_button)}
            {ending.has_replay.then(replay_button)}
            {ending.has_mistakes.then(mistakes_link)}
        </div>
        <Splits splits=ending.splits />
        <Show when=move || is_replaying.get()>
            <Replay on_close=move || is_replaying.set(false) />
        </Show>
    }
}

#[component]
fn Splits(splits: Vec<Split>) -> impl IntoView {
    let has_best = splits.first()?.best.is_some();
    let row = |split: Split| {
        let best =
            |(best, gap)| view! { <td>{best}</td> <td class:good=split.is_faster>{gap}</td> };
        view! {
            <tr>
                <th scope="row">{split.stage}</th>
                <td>{split.time}</td>
                {split.best.map(best)}
            </tr>
        }
    };
    Some(view! {
        <table class="splits">
            <tr>
                <th scope="col">"Stage"</th>
                <th scope="col">"Time"</th>
                {has_best.then(|| view! { <th scope="col">"Your best"</th> <th scope="col">"Difference"</th> })}
            </tr>
            {splits.into_iter().map(row).collect_view()}
        </table>
    })
}
