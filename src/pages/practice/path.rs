//! One puzzle's practice: its ladder, today's puzzle, its drills and its records.

use leptos::prelude::*;

use super::daily::DailyLink;
use super::records::RecordsCard;
use crate::components::cards::Card;
use crate::components::{BackLink, Icon, StartLink, Thumbnail};
use crate::hooks::use_shortcut;
use crate::state::use_app;
use play::app::actions;
use play::app::records;
use play::app::route::Route;
use play::app::shortcut::Shortcut;
use play::practice::{QUESTIONS, Records, Rung};
use play::puzzle::kind::Kind;
use play::puzzle::training::Drill;

#[component]
pub(crate) fn PathPage(kind: &'static Kind) -> impl IntoView {
    let app = use_app();
    let records = app.saves.select(move |saves| records::of(saves, kind));
    use_shortcut(Shortcut::Undo, move || app.update(actions::undo::undo));
    let is_at_top = move || records.read().next_rung(kind).is_none();
    view! {
        <div class="home practice">
            <BackLink route=Route::Practice label="All puzzles" />
            <div class="way">
                <Thumbnail drawing=kind.preview() />
                <div>
                    <h1>{kind.name()}</h1>
                    <p class="muted">{kind.blurb}</p>
                </div>
            </div>
            <div class="path">
                <div>
                    <Ladder kind records />
                    <Drills kind records />
                </div>
                <div>
                    <Card name="play" title="Play">
                        <DailyLink kind />
                        <StartLink route=Route::generated(kind) class:button=true class:primary=is_at_top>
                            "Play against the clock"
                        </StartLink>
                    </Card>
                    <RecordsCard kind records />
                </div>
            </div>
        </div>
    }
}

/// A ladder, whose rungs can be taken in any order. The lowest that is left stands out.
#[component]
fn Ladder(kind: &'static Kind, records: Memo<Records>) -> impl IntoView {
    let app = use_app();
    let item = move |rung: Rung| {
        let invitation = if app
            .saves
            .peek(|saves| records::unfinished_on(saves, rung).is_some())
        {
            "Continue"
        } else {
            "Start"
        };
        let is_climbed = records.read().has_climbed(rung);
        let is_next = records.read().next_rung(kind) == Some(rung);
        let pace = (!rung.lesson().is_guided).then_some("Against the clock");
        view! {
            <li>
                <StartLink route=Route::Rung(rung) attr:aria-current=is_next.then_some("step")>
                    <b class="number">{rung.number()}</b>
                    <span>{rung.name()} <small>{pace}</small></span>
                    {is_climbed.then(|| view! { <span class="done"><Icon name="check" /> "Done"</span> })}
                    {is_next.then(|| view! { <span class="button primary">{invitation}</span> })}
                </StartLink>
            </li>
        }
    };
    view! {
        <Card name="ladder" title="Lessons">
            <ol class="steps">{move || Rung::all_of(kind).map(item).collect_view()}</ol>
        </Card>
    }
}

#[component]
fn Drills(kind: &'static Kind, records: Memo<Records>) -> impl IntoView {
    let item = move |&Drill { slug, name, .. }| {
        let best = move || {
            let right = records.read().best_at_drill(slug)?;
            Some(format!("Best: {right} of {QUESTIONS}"))
        };
        view! {
            <li>
                <a href=Route::Drill(kind, slug).to_string()>
                    <span>{name} <small>{best}</small></span>
                </a>
            </li>
        }
    };
    let drills = kind.training.drills;
    (!drills.is_empty()).then(|| {
        view! {
            <Card name="drills" title="Drills">
                <ul class="steps">{drills.iter().map(item).collect_view()}</ul>
            </Card>
        }
    })
}
