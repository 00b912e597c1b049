use leptos::prelude::*;

use crate::puzzles::color_grid::canvas::Still;
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::Scene;
use play::studio::program::{Racer, Watch};

/// The fast solver's side of a race, and how both sides stand.
#[component]
pub(crate) fn Rival() -> impl IntoView {
    let studio = use_studio();
    let race = studio.program.race;
    let scene = move || {
        let setup = studio.setup.read();
        let fill = studio.search.fill.read();
        let fill = fill.as_ref().filter(|fill| fill.job().suits(&setup))?;
        let grid = fill.found().or(fill.settling()).unwrap_or(&setup.pins);
        Some(Scene::plain(&setup, grid.clone()))
    };
    let racer = move |racer: Racer| {
        let has_won = move || {
            race.read()
                .as_ref()
                .is_some_and(|race| race.winner() == Some(racer))
        };
        view! {
            <p class="racer" class:other=racer == Racer::Program class:winner=has_won>
                {move || race.read().as_ref().map(|race| race.status(racer))}
            </p>
        }
    };
    let is_looking = move || {
        let race = race.read();
        race.as_ref()
            .is_some_and(|race| !race.has_finished(Racer::Solver))
    };
    let stop = move |_| {
        studio.program.end_race();
        studio.program.act(Watch::stop);
    };
    view! {
        <div class="rival" aria-live="polite">
            <Still scene />
            {[Racer::Program, Racer::Solver].map(racer)}
            <Show when=is_looking>
                <button on:click=stop>"Stop"</button>
            </Show>
        </div>
    }
}
