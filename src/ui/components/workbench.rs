//! The frame of a puzzle's page: the board with its tools on one side, and the cards on the other.

use leptos::prelude::*;

use super::cards::{PracticeCard, RecentCard, RulesCard, SavesCard};
use super::controls::{Icon, aria};
use crate::play::desk::Desk;
use crate::play::keys::Shortcut;
use crate::play::paste::link_in;
use crate::play::prose::capitalised;
use crate::play::puzzle::{Kind, Mode};
use crate::play::puzzles::PUZZLES;
use crate::ui::hooks::{use_paste, use_shortcuts, use_solution_toggle};
use crate::ui::state::{use_desk, use_focus, use_preferences, use_router};

#[component]
pub(crate) fn Workbench(
    kind: &'static Kind,
    /// The board, and what goes under it.
    #[prop(into)]
    stage: ViewFnOnce,
    /// Makes what is only on show part of the work, for a checkpoint to hold.
    #[prop(optional_no_strip)]
    before_save: Option<Callback<()>>,
    /// The puzzle's own cards.
    children: Children,
) -> impl IntoView {
    let desk = use_desk();
    let shows_rules = RwSignal::new(false);
    use_puzzle_shortcuts();
    use_pasted_links();
    use_focus_on_arrival();

    view! {
        <div class="workbench" data-mode=move || desk.mode.get().name()>
            <h1 class="unseen">{kind.name}</h1>
            <div class="stage">
                <Bar shows_rules />
                {stage.run()}
            </div>
            <div class="cards">
                <Show when=move || shows_rules.get()>
                    <RulesCard kind on_close=move || shows_rules.set(false) />
                </Show>
                {children()}
                <Show when=move || desk.is_generated()>
                    <PracticeCard kind />
                </Show>
                <SavesCard before_save />
                <RecentCard only=kind />
            </div>
        </div>
    }
}

#[component]
fn Bar(shows_rules: RwSignal<bool>) -> impl IntoView {
    let desk = use_desk();
    let can_undo = desk.select(Desk::can_undo);
    let can_redo = desk.select(Desk::can_redo);
    let tab = move |mode: Mode| {
        view! {
            <button
                aria-pressed=move || aria(desk.mode.get() == mode)
                on:click=move |_| desk.update(|desk| desk.switch(mode))
            >
                {capitalised(mode.name())}
            </button>
        }
    };
    view! {
        <div class="bar">
            <div class="segments" role="group" aria-label="Mode">
                {Mode::ALL.map(tab)}
            </div>
            <button
                aria-disabled=move || aria(!can_undo.get())
                on:click=move |_| desk.update(Desk::undo)
            >
                <Icon name="undo" />
                "Undo"
            </button>
            <button
                aria-disabled=move || aria(!can_redo.get())
                on:click=move |_| desk.update(Desk::redo)
            >
                <Icon name="redo" />
                "Redo"
            </button>
            <button
                aria-pressed=move || aria(shows_rules.get())
                on:click=move |_| shows_rules.set(!shows_rules.get())
            >
                <Icon name="book" />
                "Rules"
            </button>
        </div>
    }
}

fn use_puzzle_shortcuts() {
    let desk = use_desk();
    let focus = use_focus();
    let toggle_solution = use_solution_toggle();
    use_shortcuts(move |shortcut| {
        let is_being_entered = desk.peek(|desk| desk.session().is_being_entered());
        match shortcut {
            Shortcut::Undo => desk.update(Desk::undo),
            Shortcut::Redo => desk.update(Desk::redo),
            Shortcut::ToggleSolution => toggle_solution(),
            Shortcut::NewPuzzle if !is_being_entered => desk.update(Desk::new_puzzle),
            Shortcut::GoToReadout => focus.go_to_readout(),
            _ => return false,
        }
        true
    });
}

fn use_pasted_links() {
    let router = use_router();
    use_paste(move |text| {
        let Some(route) = link_in(text, PUZZLES) else {
            return false;
        };
        router.open(&route);
        true
    });
}

/// Puts the focus where the next keys belong, whenever a puzzle is opened.
fn use_focus_on_arrival() {
    let desk = use_desk();
    let focus = use_focus();
    let has_mouse = use_preferences().has_mouse;
    Effect::new(move |earlier: Option<u32>| {
        let opening = desk.opening.get();
        let (has_read_back, is_blank) = desk.peek(|desk| {
            let session = desk.session();
            let has_read_back = session
                .answer()
                .is_some_and(|answer| !answer.read_backs.is_empty());
            (has_read_back, session.game().text().is_empty())
        });
        if has_read_back {
            focus.go_to_read_back();
        } else if is_blank && has_mouse.get_untracked() {
            focus.go_to_entry();
        } else if earlier.is_none() {
            focus.go_to_board();
        }
        opening
    });
}
