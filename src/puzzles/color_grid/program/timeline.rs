use leptos::prelude::*;

use crate::components::{Slider, Transport};
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::program::{Report, Watch};
use solver::text::prose::thousands;

/// The steps of The Program, and the reasons for the last one.
#[component]
pub(crate) fn ProgramTimeline() -> impl IntoView {
    let program = use_studio().program;
    let is_playing = program.select(Watch::is_playing);
    let is_stepless = program.select(Watch::is_stepless);
    let step = program.select(|watch| watch.step() as usize);
    let moves = program.select(|watch| watch.report().map_or(0, Report::moves));
    let furthest = program.select(|watch| watch.furthest() as usize);
    let played = move || {
        let percent = 100.0 * step.get() as f64 / furthest.get().max(1) as f64;
        format!("{percent}%")
    };

    view! {
        <Transport
            is_playing
            speed=program.select(Watch::speed_name)
            on_step=move |by| program.act(|watch| watch.step_by(by))
            on_toggle=move || program.act(Watch::toggle)
            on_speed=move || program.act(Watch::next_speed)
        >
            <ol aria-hidden="true">
                <li class="present whole" style=("--played", played)>
                    <Show when=move || !is_stepless.get()>
                        <span>"Move " {move || thousands(moves.get())}</span>
                    </Show>
                </li>
            </ol>
            <Slider
                value=step
                last=furthest
                on_seek=move |step| program.act(|watch| watch.seek(step as u64))
                attr:aria-label="Step"
            />
        </Transport>
        <p class="caption" aria-live=move || if is_playing.get() { "off" } else { "polite" }>
            <b>{program.select(|watch| watch.caption().0.to_owned())} ". "</b>
            {program.select(|watch| watch.caption().1.to_owned())}
        </p>
    }
}
