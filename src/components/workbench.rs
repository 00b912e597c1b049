//! The frame of a puzzle's page: the board with its tools on one side, and the cards on the other.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;
use web_sys::Element;

use super::bar::Bar;
use super::brief::Brief;
use super::cards::{Listing, NewPuzzleButton, RecentCard, RulesCard, SavesCard};
use super::keys::KeyTable;
use crate::browser::element::is_typing;
use crate::browser::events::{capture_phase, key_press};
use crate::hooks::{
    now_and_on_change, on_change, use_paste, use_shortcuts, use_solution_toggle, use_work_focus,
};
use crate::state::use_puzzle;
use crate::state::{use_app, use_focus, use_router};
use play::app::actions;
use play::app::paste::link_in;
use play::app::route::Route;
use play::app::shortcut::Shortcut;
use play::practice::Rung;
use play::puzzle::kind::Kind;
use play::workspace::Generated;
use play::workspace::Workspace;
use play::workspace::entry;
use play::workspace::hand_work;

#[component]
pub(crate) fn Workbench(
    kind: &'static Kind,
    /// The board, and what goes under it.
    #[prop(into)]
    stage: ViewFn,
    /// What takes its place while a solution plays.
    #[prop(into)]
    theatre: ViewFn,
    /// What follows a generated puzzle's goal.
    #[prop(optional, into)]
    brief: ViewFn,
    /// What to show in place of the tabs of the three modes.
    #[prop(optional, into)]
    tabs: Option<ViewFn>,
    /// A column between the board and the cards.
    #[prop(optional, into)]
    aside: ViewFnOnce,
    /// The puzzle's own cards.
    children: Children,
) -> impl IntoView {
    let puzzle = use_puzzle();
    let shows_rules = use_rules_switch();
    let is_solved = puzzle.select(hand_work::shows_solved);
    let rung = puzzle.select(Workspace::rung);
    let is_guided = puzzle.select(|workspace| workspace.guided_lesson().is_some());
    let is_manual_only = puzzle.select(Workspace::is_manual_only);
    let has_saves = puzzle.select(hand_work::offers_checkpoints);
    // A bomb's other modules are listed in its rail instead, and an exercise stands alone.
    let has_recent = puzzle.select(|workspace| {
        workspace.module().is_none() && !workspace.generated().is_some_and(Generated::is_exercise)
    });
    let edgework = puzzle.select(|workspace| workspace.game().edgework().clone());
    let brief = StoredValue::new(brief);
    use_puzzle_shortcuts();
    use_pasted_links();
    use_focus_on_arrival();
    use_typing_resumed_by_key();
    use_alert_in_view();

    view! {
        <div
            class="workbench"
            class:module=kind.module.is_some()
            class:guided=is_guided
            class:manual=is_manual_only
            class:watching=move || puzzle.shows_film()
            data-mode=move || puzzle.mode.get().name()
            data-solved=move || is_solved.get().then_some("")
        >
            <h1 class="unseen">{kind.name()}</h1>
            <Show when=move || puzzle.shows_film()>{theatre.run()}</Show>
            <Show when=move || puzzle.is_generated()>
                <Brief kind>{brief.read_value().run()}</Brief>
            </Show>
            <div class="stage">
                <Bar shows_rules tabs />
                <Show when=move || !puzzle.shows_film()>{stage.run()}</Show>
            </div>
            {aside.run()}
            <div class="cards">
                <Show when=move || shows_rules.get()>
                    <RulesCard kind edgework on_close=move || shows_rules.set(false)>
                        <div class="for-keys">
                            <h3>"Keys"</h3>
                            <KeyTable keys=kind.keys />
                        </div>
                    </RulesCard>
                </Show>
                {children()}
                <Show when=move || has_saves.get()>
                    <SavesCard />
                </Show>
                <Show when=move || puzzle.is_generated()>
                    <NextSteps kind rung />
                </Show>
                <Show when=move || has_recent.get()>
                    <RecentCard listing=Listing::OthersOf(kind) />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn NextSteps(kind: &'static Kind, rung: Memo<Option<Rung>>) -> impl IntoView {
    let path = move || {
        view! {
            <a class="button" href=Route::Path(kind).to_string()>
                "Lessons, drills and records"
            </a>
        }
    };
    view! {
        <div class="row">
            <Show when=move || rung.get().is_some() fallback=path>
                <NewPuzzleButton />
            </Show>
        </div>
    }
}

/// The rules make way for an answer, which would be a long scroll below them.
fn use_rules_switch() -> RwSignal<bool> {
    let shows_rules = RwSignal::new(false);
    let is_revealed = use_puzzle()
        .select(|workspace| workspace.is_revealed() || workspace.showing().is_read_back());
    on_change(is_revealed, move || {
        if is_revealed.get_untracked() {
            shows_rules.set(false);
        }
    });
    shows_rules
}

fn use_puzzle_shortcuts() {
    let app = use_app();
    let puzzle = use_puzzle();
    let focus = use_focus();
    let router = use_router();
    let toggle_solution = use_solution_toggle();
    use_shortcuts(move |shortcut| {
        let is_being_entered = puzzle.peek(entry::is_being_entered);
        let has_answer =
            puzzle.peek(|workspace| workspace.module().is_some() && workspace.is_answering());
        match shortcut {
            Shortcut::Undo => router.go(actions::undo::undo),
            Shortcut::Redo => app.update(actions::undo::redo),
            // Someone who has just corrected the puzzle wants its answer, and not to hide it.
            Shortcut::ToggleSolution if has_answer && is_typing() => {
                puzzle.act(|workspace| workspace.watch(false));
                focus.go_and_scroll_to_read_back();
            }
            Shortcut::ToggleSolution => toggle_solution(),
            Shortcut::NewPuzzle if !is_being_entered => app.update(actions::start::new_puzzle),
            Shortcut::GoToReadout => focus.go_to_readout(),
            _ => return false,
        }
        true
    });
}

fn use_pasted_links() {
    let router = use_router();
    use_paste(move |text| {
        let Some(route) = link_in(text) else {
            return false;
        };
        router.open(&route);
        true
    });
}

/// Sends the focus to the work when the page opens, or a module, or a puzzle that shows its answer.
/// A control that brings another generated puzzle or grid keeps the focus, to be used again.
fn use_focus_on_arrival() {
    let puzzle = use_puzzle();
    let go_to_work = use_work_focus();
    Effect::new(move |earlier: Option<u32>| {
        let opening = puzzle.opening.get();
        if earlier.is_none()
            || puzzle.peek(|workspace| workspace.module().is_some() || workspace.is_revealed())
        {
            go_to_work();
        }
        opening
    });
}

/// Lets a first character take the focus on to the readout. With no mouse it waits on the page.
fn use_typing_resumed_by_key() {
    let puzzle = use_puzzle();
    let focus = use_focus();
    let on_key = move |event: ev::KeyboardEvent| {
        let press = key_press(&event);
        let is_on_page = event_target::<Element>(&event).tag_name() == "MAIN";
        let is_character = press.is_plain() && press.key.chars().count() == 1;
        if is_on_page && is_character && puzzle.peek(entry::is_being_typed) {
            event.stop_propagation();
            focus.go_to_end_of_readout();
        }
    };
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, capture_phase());
}

/// A wrong link leaves the board empty, and on a phone its alert is below that.
fn use_alert_in_view() {
    let puzzle = use_puzzle();
    let focus = use_focus();
    now_and_on_change(puzzle.opening, move || {
        if puzzle.peek(|workspace| workspace.is_refusing()) {
            focus.scroll_to_alert();
        }
    });
}
