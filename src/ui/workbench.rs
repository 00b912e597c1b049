//! A puzzle's page: the board with its tools on one side, and the cards on the other.

use leptos::prelude::*;

use super::Page;
use super::app::{app, focus};
use super::board::{Board, Table, Tools};
use super::cards::{AnswerCard, HelpCard, PuzzleCard, Recent, RulesCard, SavesCard, Scoreboard};
use super::preferences::matches_media;
use super::timeline::Timeline;
use super::widgets::Button;
use crate::play::desk::Desk;
use crate::play::game::Command;
use crate::play::prose::capitalised;
use crate::play::puzzle::Mode;
use crate::play::session::Session;

#[component]
pub(super) fn Workbench(page: &'static Page) -> impl IntoView {
    let app = app();
    let table = Table::new(app, page);
    provide_context(table);
    let mode = app.watch(Session::mode);
    let shows_timeline = app.watch(Session::shows_timeline);
    let shows_rules = RwSignal::new(false);
    focus_on_arrival();

    view! {
        <div class="workbench" data-mode=move || mode.get().name()>
            <h1 class="unseen">{page.kind.name}</h1>
            <div class="stage">
                <Bar shows_rules />
                <div class="casing">
                    <Board />
                    <Scoreboard />
                </div>
                {move || match shows_timeline.get() {
                    true => view! { <Timeline /> }.into_any(),
                    false => view! { <Tools /> }.into_any(),
                }}
            </div>
            <div class="cards">
                {move || shows_rules.get().then(|| view! { <RulesCard page shows_rules /> })}
                {page.cards.map(|cards| cards())}
                <PuzzleCard />
                <HelpCard />
                <AnswerCard />
                <SavesCard />
                <Recent kind=Some(page.kind) />
            </div>
        </div>
    }
}

/// Puts the focus where the next keys belong: on an answer that a link showed, or an empty puzzle.
fn focus_on_arrival() {
    let app = app();
    let openings = app.survey(Desk::openings);
    Effect::new(move || {
        openings.track();
        let target = app.desk.with_untracked(|desk| match desk.session() {
            session if session.answer().is_some() => Some("read-back"),
            session if session.game().text().is_empty() => Some(app.entry.get_value()),
            _ => None,
        });
        // A phone would open its keyboard over the board.
        target.filter(|_| matches_media("(hover: hover)")).map(focus);
    });
}

#[component]
fn Bar(shows_rules: RwSignal<bool>) -> impl IntoView {
    let app = app();
    let present = app.watch(Session::mode);
    let tab = move |mode: Mode| {
        view! {
            <Button
                label=capitalised(mode.name())
                pressed=Signal::derive(move || present.get() == mode)
                on=move || app.desk.write().switch(mode)
            />
        }
    };
    let toggle_rules = move || {
        shows_rules.set(!shows_rules.get_untracked());
        focus("rules");
    };
    view! {
        <div class="bar">
            <div class="segments" role="group" aria-label="Mode">{Mode::ALL.map(tab)}</div>
            <Button label="Undo" icon="undo" enabled=app.survey(Desk::can_undo) on=app.doing(Desk::undo) />
            <Button
                label="Redo"
                icon="redo"
                enabled=app.watch(|session| session.game().can_redo())
                on=app.acting(|session| session.run(Command::Redo))
            />
            <Button label="Rules" icon="book" pressed=shows_rules on=toggle_rules />
        </div>
    }
}
