//! The casing with its board, and whichever controls go under it.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::board::Board;
use super::caption::Caption;
use super::diagnosis::Cover;
use super::program::{ProgramTimeline, Rival};
use super::quota_pad::QuotaPad;
use super::studio::use_studio;
use super::tools::Tools;
use crate::components::{AnswerBar, Scoreboard};
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use play::puzzle::mode::Mode;
use play::studio::StudioState;
use play::studio::input::Tool;
use play::studio::program::Watch;
use play::studio::spotlight::Spotlight;
use play::studio::tab::Tab;

#[component]
pub(super) fn Stage() -> impl IntoView {
    let puzzle = use_puzzle();
    let studio = use_studio();
    let setup = studio.setup;
    let program = studio.program;
    let shape = move || {
        let size = studio.rules.read().size();
        let [width, height] = studio.look.read().aspect(size).shape(size);
        format!("{width} / {height}")
    };

    let shows_solution =
        puzzle.select(|workspace| workspace.is_revealed() && workspace.mode() != Mode::Read);
    // A search's grid covers the design, whose cells must not be swapped unseen.
    let swaps_blindly =
        move || studio.tool.get() == Tool::Swap && studio.search.settling.read().is_some();
    let can_paint = Memo::new(move |_| {
        studio.tab.get() != Tab::Program && !shows_solution.get() && !swaps_blindly()
    });
    let pointed = Memo::new(move |_| {
        studio
            .input
            .read()
            .pointed(studio.scene.read().rules.size())
    });
    let spotlight = Memo::new(move |_| {
        let cell = pointed.get()?;
        Some(Spotlight::on(
            &studio.scene.read(),
            cell,
            studio.lit_set.get(),
        ))
    });

    let extent = RwSignal::new(None);
    let camera = Memo::new(move |_| studio.input.read().camera);
    let layout = Memo::new(move |_| {
        let scene = studio.scene.read();
        let camera = camera.get();
        Some(camera.layout(scene.rules.size(), scene.aspect(), extent.get()?))
    });

    let shows_answer = puzzle.select(|workspace| workspace.answer().is_some());
    let controls = move || {
        if program.is_running.get() {
            EitherOf3::A(view! { <ProgramTimeline /> })
        } else if shows_answer.get() {
            EitherOf3::B(view! { <AnswerBar /> })
        } else {
            EitherOf3::C(view! {
                <Show when=move || studio.tab.get() != Tab::Program>
                    <Tools />
                </Show>
                // The caption's room is kept, so that no control moves.
                <Show
                    when=move || !studio.is_board_covered.get()
                    fallback=|| view! { <div class="caption readings" /> }
                >
                    <Caption spotlight can_paint />
                </Show>
            })
        }
    };
    view! {
        <div class="easel">
            <div
                class="casing color-grid"
                style=("--shape", shape)
                data-rules=move || studio.rules.read().to_string()
                data-readout=Memo::new(move |_| {
                    setup.with(|setup| setup.pins.to_text(&setup.rules))
                })
                data-answer=use_answer()
            >
                <Board extent layout spotlight can_paint />
                <Show when=move || program.race.read().is_some()>
                    <Rival />
                </Show>
                <Scoreboard />
            </div>
            <QuotaPad layout />
            <Show when=move || studio.is_board_covered.get()>
                <Cover />
            </Show>
        </div>
        {controls}
    }
}

/// The canonical text of the grid on the board, if that is one that was asked for.
fn use_answer() -> Memo<Option<String>> {
    let puzzle = use_puzzle();
    let state = use_state();
    let studio = use_studio();
    let deduced = puzzle.select(|workspace| workspace.answer().map(|answer| answer.text.clone()));
    let is_asked = state.select(StudioState::shows_asked_design);
    let watched = studio.program.select(Watch::answer);
    let shows_design = studio.program.select(Watch::shows_design);
    Memo::new(move |_| {
        if studio.is_mistyped.get() {
            return None;
        }
        let is_racing = studio.program.race.read().is_some();
        if studio.tab.get() == Tab::Program && !is_racing && !shows_design.get() {
            return watched.get();
        }
        let status = studio.status.read();
        let design = status.grid().filter(|_| is_asked.get());
        deduced
            .get()
            .or(design.map(|grid| grid.to_text(&studio.rules.read())))
    })
}
