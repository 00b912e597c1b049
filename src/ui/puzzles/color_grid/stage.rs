//! The casing with its board, and whichever controls go under it.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::board::Board;
use super::canvas::Canvas;
use super::caption::Caption;
use super::program_timeline::ProgramTimeline;
use super::studio::use_studio;
use super::tools::Tools;
use crate::play::color_grid::Scene;
use crate::play::color_grid::camera::Camera;
use crate::play::color_grid::fill::Fill;
use crate::play::color_grid::painting::{self, Extras};
use crate::play::color_grid::program::Watch;
use crate::play::color_grid::spotlight::Spotlight;
use crate::play::puzzle::Mode;
use crate::ui::components::{Scoreboard, Timeline};
use crate::ui::state::use_desk;

#[component]
pub(super) fn Stage() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let (setup, fill, is_watching) = (studio.setup, studio.search.fill, studio.program.is_open);

    let deduced = desk.session(|session| session.answer().map(|answer| answer.text.clone()));
    let watched = studio.program.select(Watch::answer);
    let answer = Memo::new(move |_| {
        let found = fill.read().as_ref().and_then(Fill::answer);
        let answer = found.or(watched.get()).or(deduced.get());
        answer.filter(|_| !studio.is_mistyped.get())
    });
    let shape = move || {
        let (size, look) = (setup.read().rules.size(), setup.read().look);
        format!("{} / {}", size.columns, size.rows * look.height)
    };

    // In Read a found grid follows the pins, so they can still be painted.
    let is_covered = desk.session(|session| session.is_revealed() && session.mode() != Mode::Read);
    let can_paint = Memo::new(move |_| !is_watching.get() && !is_covered.get());
    let pointed = Memo::new(move |_| studio.hand.read().pointed(studio.scene.read().rules.size()));
    let spotlight = Memo::new(move |_| {
        let cell = pointed.get()?;
        Some(Spotlight::on(
            &studio.scene.read(),
            cell,
            studio.lit_set.get(),
        ))
    });

    let controls = move || {
        if is_watching.get() {
            EitherOf3::A(view! { <ProgramTimeline /> })
        } else if desk.shows_timeline() {
            EitherOf3::B(view! { <Timeline playback=studio.playback /> })
        } else {
            EitherOf3::C(view! {
                <Tools />
                <Caption spotlight can_paint />
            })
        }
    };
    view! {
        <div
            class="casing color-grid"
            style=("--shape", shape)
            data-rules=move || studio.rules.read().to_string()
            data-readout=move || setup.with(|setup| setup.pins.to_text(&setup.rules))
            data-answer=answer
        >
            <Board spotlight can_paint />
            <Show when=move || is_watching.get() && fill.read().is_some()>
                <Rival />
            </Show>
            <Scoreboard />
        </div>
        {controls}
    }
}

/// The fast solver's side of a race.
#[component]
fn Rival() -> impl IntoView {
    let studio = use_studio();
    let fill = studio.search.fill;
    let extent = RwSignal::new(None);
    let strokes = move |density| {
        let setup = studio.setup.read();
        let scene = Scene::plain(
            &setup,
            fill.read().as_ref()?.grid().unwrap_or(&setup.pins).clone(),
        );
        let layout = Camera::default().layout(scene.rules.size(), scene.look.height, extent.get()?);
        Some(painting::board(&scene, layout, density, Extras::default()))
    };
    view! {
        <div class="rival">
            <Canvas extent strokes />
            <p class="racer other">"The Program"</p>
            <p class="racer">"Fast solver: " {move || fill.read().as_ref().map(Fill::standing)}</p>
        </div>
    }
}
